// Learn: choosing words, and the few minutes a day in which they are met, guessed and spelled.
import type { Routes } from '@angular/router';
import { pageTitle } from '../../core/browser/page-title';
import { LearnPage } from './learn-page';
import { messages as m } from '../../shared/learn/messages';
import { SittingPage } from '../../shared/learn/sitting-page';

export default [
  { path: '', title: pageTitle(m.title), component: LearnPage },
  { path: 'today', title: pageTitle(m.title), component: SittingPage },
] satisfies Routes;
