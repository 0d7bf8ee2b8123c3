import type { Routes } from '@angular/router';
import { pageTitle } from '../../../../core/browser/page-title';
import { messages as m } from '../../../../shared/join/messages';
import { JoinPage } from './join-page';

/** Links and QR codes that teachers have handed out depend on these paths. */
export default ['', ':code'].map((path) => ({
  path,
  title: pageTitle(m.joinGame),
  component: JoinPage,
})) satisfies Routes;
