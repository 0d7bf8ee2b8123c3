import type { Routes } from '@angular/router';
import { PlayPage } from './features/play/play-page';
import { isBarredByFrame, OpenInTab } from './shell/frame';
import { messages as m } from './shell/messages';
import { NotFound } from './shared/ui/not-found';
import { hasFailedToLoad, NotLoaded } from './shell/not-loaded';
import { pageTitle } from './core/browser/page-title';
import { variantTitle } from './core/variants/variant-registry';

const pupilPages = () => import('./features/class/pupil/routes');

/** Bookmarks and links depend on these paths. */
export const routes: Routes = [
  { path: '**', canMatch: [isBarredByFrame], title: pageTitle(), component: OpenInTab },
  { path: '**', canMatch: [hasFailedToLoad], title: pageTitle(m.notLoaded), component: NotLoaded },
  {
    path: '',
    title: pageTitle(),
    loadComponent: () => import('./features/home/home-page').then((file) => file.HomePage),
  },
  { path: 'play/:variantId', title: variantTitle, component: PlayPage },
  { path: 'lists', loadChildren: () => import('./features/lists/routes') },
  { path: 'learn', loadChildren: () => import('./features/learn/routes') },
  { path: 'class', loadChildren: () => import('./features/class/routes') },
  { path: 'join', loadChildren: () => pupilPages().then((file) => file.joinRoutes) },
  { path: 'card', loadChildren: () => pupilPages().then((file) => file.cardRoutes) },
  { path: 'me', loadChildren: () => pupilPages().then((file) => file.myWorkRoutes) },
  { path: 'tablet', loadChildren: () => pupilPages().then((file) => file.tabletRoutes) },
  { path: 'live', loadChildren: () => import('./features/class/room/routes') },
  { path: 'invite', loadChildren: () => pupilPages().then((file) => file.inviteRoutes) },
  {
    path: 'friends',
    title: pageTitle(m.friends),
    loadComponent: () => import('./features/friends/friends-page').then((file) => file.FriendsPage),
  },
  {
    path: 'privacy',
    title: pageTitle(m.privacy),
    loadComponent: () =>
      import('./features/settings/privacy-page').then((file) => file.PrivacyPage),
  },
  { path: 'two-players', loadChildren: () => import('./features/friends/routes') },
  { path: 'stump', loadChildren: () => import('./features/stump/routes') },
  {
    path: 'statistics',
    title: pageTitle(m.statistics),
    loadComponent: () =>
      import('./features/statistics/statistics-page').then((file) => file.StatisticsPage),
  },
  {
    path: 'settings',
    title: pageTitle(m.settings),
    loadComponent: () =>
      import('./features/settings/settings-page').then((file) => file.SettingsPage),
  },
  { path: '**', title: pageTitle(m.notFound), component: NotFound },
];
