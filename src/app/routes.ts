import type { Routes } from '@angular/router';
import { PlayPage } from './play/play-page';
import { isBarredByFrame } from './shell/frame';
import { messages as m } from './shell/messages';
import { NotFound } from './shell/not-found';
import { hasFailedToLoad, NotLoaded } from './shell/not-loaded';
import { OpenInTab } from './shell/open-in-tab';
import { pageTitle } from './ui/page-title';
import { variantTitle } from './variants/variant-registry';

/** Bookmarks and links depend on these paths. */
export const routes: Routes = [
  { path: '**', canMatch: [isBarredByFrame], title: pageTitle(), component: OpenInTab },
  { path: '**', canMatch: [hasFailedToLoad], title: pageTitle(m.notLoaded), component: NotLoaded },
  {
    path: '',
    title: pageTitle(),
    loadComponent: () => import('./picker/picker').then((file) => file.Picker),
  },
  { path: 'play/:variantId', title: variantTitle, component: PlayPage },
  { path: 'lists', loadChildren: () => import('./lists/routes') },
  { path: 'learn', loadChildren: () => import('./learn/routes') },
  { path: 'class', loadChildren: () => import('./class/routes') },
  { path: 'join', loadChildren: () => import('./live/pupil/routes') },
  { path: 'live', loadChildren: () => import('./live/wall/routes') },
  { path: 'two-players', loadChildren: () => import('./duel/routes') },
  { path: 'stump', loadChildren: () => import('./stump/routes') },
  {
    path: 'statistics',
    title: pageTitle(m.statistics),
    loadComponent: () => import('./statistics/statistics-page').then((file) => file.StatisticsPage),
  },
  {
    path: 'settings',
    title: pageTitle(m.settings),
    loadComponent: () => import('./settings/settings-page').then((file) => file.SettingsPage),
  },
  { path: '**', title: pageTitle(m.notFound), component: NotFound },
];
