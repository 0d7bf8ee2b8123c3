import type { Routes } from '@angular/router';
import { pageTitle } from '../../ui/page-title';
import { messages as m } from '../messages';
import { JoinPage } from './join-page';

/** Links and QR codes that teachers have handed out depend on these paths. */
export default ['', ':code'].map((path) => ({
  path,
  title: pageTitle(m.join),
  component: JoinPage,
})) satisfies Routes;
