// Stump the coach: the player thinks of a word, and the coach guesses it.
import type { Routes } from '@angular/router';
import { pageTitle } from '../../core/browser/page-title';
import { messages as m } from './messages';
import { StumpPage } from './stump-page';

export default [{ path: '', title: pageTitle(m.title), component: StumpPage }] satisfies Routes;
