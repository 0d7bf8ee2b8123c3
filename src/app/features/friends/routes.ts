// Two players: one sets a secret word for the other, at one device or by link.
import type { Routes } from '@angular/router';
import { pageTitle } from '../../core/browser/page-title';
import { ChallengePage } from './challenge-page';
import { DuelPage } from './duel-page';
import { messages as m } from './messages';

export default [
  { path: '', title: pageTitle(m.title), component: DuelPage },
  { path: 'challenge/:code', title: pageTitle(m.challenge), component: ChallengePage },
] satisfies Routes;
