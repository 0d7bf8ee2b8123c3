import { inject } from '@angular/core';
import { Router, type CanActivateFn, type Route, type Routes } from '@angular/router';
import type { Text } from 'guess-the-word/engine';
import { pageTitle } from '../../core/browser/page-title';
import { messages as m } from './messages';
import { entriesWithMedia } from './projector/entries-with-media';
import pupilRoutes from './pupil/routes';

const page = (path: string, title: Text, loadComponent: Route['loadComponent']): Route => ({
  path,
  title: pageTitle(title),
  loadComponent,
});

/** Work used to be set on the first page, and bookmarks still name its list or class there. */
const toSetWork: CanActivateFn = ({ queryParams: { list, group } }) =>
  !(list || group) ||
  inject(Router).createUrlTree(['/class/set'], { queryParams: { list, class: group } });

const work = () => import('./teacher/work/work-page').then((file) => file.WorkPage);

/** Links that teachers and pupils have handed out depend on these paths. */
export default [
  {
    ...page('', m.title, async () => (await import('./teacher/classes/classes-page')).ClassesPage),
    canActivate: [toSetWork],
    runGuardsAndResolvers: 'paramsOrQueryParamsChange',
  },
  page('new', m.addClass, async () => (await import('./teacher/classes/new-page')).NewClassPage),
  page('set', m.setWork, async () => (await import('./teacher/work/set-page')).SetWorkPage),
  page(
    'account',
    m.account,
    async () => (await import('./teacher/account/account-page')).AccountPage,
  ),
  page('phrase', m.account, async () => (await import('./teacher/account/phrase-page')).PhrasePage),
  page(
    'invitation/:code',
    m.account,
    async () => (await import('./teacher/account/invitation-page')).InvitationPage,
  ),
  page(
    'assignment/:id/:part',
    m.assignment,
    async () => (await import('./teacher/work/find-page')).FindWorkPage,
  ),
  { path: 'results', pathMatch: 'full', redirectTo: '' },
  page(
    'markbook/:id',
    m.markbook,
    async () => (await import('./marks/markbook-page')).MarkbookPage,
  ),
  page(
    'results/:link',
    m.assignment,
    async () => (await import('./marks/link-results-page')).LinkResultsPage,
  ),
  page('hand-in/:code', m.markbook, async () => (await import('./marks/hand-in-page')).HandInPage),
  {
    ...page(
      'projector/:link',
      m.projector,
      async () => (await import('./projector/projector-page')).ProjectorPage,
    ),
    resolve: { withMedia: entriesWithMedia },
  },
  ...pupilRoutes,
  { path: ':classId/work/:id', pathMatch: 'full', redirectTo: ':classId/work/:id/results' },
  page(':classId/work/:id/:part', m.assignment, work),
  page(
    ':classId/scheme',
    m.setWork,
    async () => (await import('./teacher/scheme/scheme-page')).SchemePage,
  ),
  { path: ':classId', pathMatch: 'full', redirectTo: ':classId/work' },
  page(
    ':classId/:part',
    m.title,
    async () => (await import('./teacher/classes/class-page')).ClassPage,
  ),
] satisfies Routes;
