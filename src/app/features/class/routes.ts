import type { Route, Routes } from '@angular/router';
import type { Text } from 'guess-the-word/engine';
import { pageTitle } from '../../core/browser/page-title';
import { messages as m } from './messages';

const teacher = () => import('./teacher/teacher-page').then((file) => file.TeacherPage);
const assignment = () => import('./teacher/assignment-page').then((file) => file.AssignmentPage);
const classes = () => import('./markbook/classes-page').then((file) => file.ClassesPage);
const markbook = () => import('./markbook/markbook-page').then((file) => file.MarkbookPage);
const results = () => import('./results/link-results-page').then((file) => file.LinkResultsPage);
const handIn = () => import('./results/hand-in-page').then((file) => file.HandInPage);
const pupil = () => import('./pupil/pupil-page').then((file) => file.PupilPage);
const mine = () => import('./pupil/own-page').then((file) => file.OwnPage);
const projector = () => import('./projector/projector-page').then((file) => file.ProjectorPage);

const page = (path: string, title: Text, loadComponent: Route['loadComponent']): Route => ({
  path,
  title: pageTitle(title),
  loadComponent,
});

/** Links that teachers and pupils have handed out depend on these paths. */
export default [
  page('', m.title, teacher),
  page('assignment/:id/:part', m.assignment, assignment),
  page('markbook/:id', m.markbook, markbook),
  page('results', m.classesAndResults, classes),
  page('results/:link', m.assignment, results),
  page('hand-in/:code', m.markbook, handIn),
  page('play/:link', m.game, pupil),
  // What is left of a link that was cut just before its words.
  page('play', m.game, pupil),
  page('mine', m.myAssignments, mine),
  page('projector/:link', m.projector, projector),
] satisfies Routes;
