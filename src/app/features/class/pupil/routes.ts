// The pupil's side of a class: their card, their own page, a seat in a game, and a class link.
// Cards, links and QR codes that teachers have handed out depend on these paths.
import type { Route, Routes } from '@angular/router';
import { pageTitle } from '../../../core/browser/page-title';
import { friendsMessages, messages as join } from '../../../shared/join/messages';
import { messages as common } from '../messages';
import { needsServer } from '../room/needs-server';
import { messages as m } from './messages';

const link = () => import('./link/link-page').then((file) => file.LinkPage);
const myLinks = () => import('./link/my-links-page').then((file) => file.MyLinksPage);
const seat = () => import('./seat/join-page').then((file) => file.JoinPage);
const card = () => import('./card-page').then((file) => file.CardPage);
const myWork = () => import('./my-work-page').then((file) => file.MyWorkPage);
const practice = () => import('../week/practice-page').then((file) => file.PracticePage);
const test = () => import('../week/test-page').then((file) => file.TestPage);
const scorm = () => import('../scorm/scorm-page').then((file) => file.ScormPage);
const invite = () => import('../friends/invite-page').then((file) => file.InvitePage);
const tablet = () => import('./tablet-page').then((file) => file.TabletPage);

const page = (path: string, loadComponent: Route['loadComponent']): Route => ({
  path,
  loadComponent,
  data: { hidesMenu: true },
});

export const joinRoutes = needsServer(join.join, [page('', seat), page(':code', seat)]);
export const inviteRoutes = needsServer(friendsMessages.title, [
  { path: '', loadComponent: invite },
]);
export const cardRoutes = needsServer(m.signInWithCard, [page('', card), page(':card', card)]);
export const myWorkRoutes = needsServer(join.myWork, [
  page('', myWork),
  page('practice', practice),
  page('test/:code', test),
]);
export const tabletRoutes = needsServer(m.who, [page('', tablet)]);

/** Under `class/`. */
export default [
  { ...page('play/:link', link), title: pageTitle(common.game) },
  // What is left of a link that was cut just before its words.
  { ...page('play', link), title: pageTitle(common.game) },
  { ...page('scorm', scorm), title: pageTitle(common.game) },
  { ...page('mine', myLinks), title: pageTitle(common.myAssignments) },
] satisfies Routes;
