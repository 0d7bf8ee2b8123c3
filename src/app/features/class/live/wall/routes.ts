import type { Routes } from '@angular/router';
import { pageTitle } from '../../../../core/browser/page-title';
import { messages as m } from '../messages';
import { WallPage } from './wall-page';

export default [
  { path: '', pathMatch: 'full', redirectTo: '/class' },
  { path: ':code', title: pageTitle(m.liveGame), component: WallPage },
] satisfies Routes;
