import type { Routes } from '@angular/router';
import { pageTitle } from '../../core/browser/page-title';
import { ListPage } from './editor/list-page';
import { ListsPage } from './lists-page';
import { messages as m } from './messages';
import { confirmLeaving } from './unsaved-work';

export default [
  { path: '', title: pageTitle(m.title), component: ListsPage, canDeactivate: [confirmLeaving] },
  // The page takes its title from the list, and follows a new name.
  { path: ':id', component: ListPage, canDeactivate: [confirmLeaving] },
] satisfies Routes;
