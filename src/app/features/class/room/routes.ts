import type { Routes } from '@angular/router';
import { messages as m } from './messages';
import { needsServer } from './needs-server';
import { WallPage } from './wall-page';

export default [
  { path: '', pathMatch: 'full', redirectTo: '/class' },
  ...needsServer(m.liveGame, [{ path: ':code', component: WallPage }]),
] satisfies Routes;
