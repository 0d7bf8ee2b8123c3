import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Router, RouterLink, type CanMatchFn } from '@angular/router';
import { SayPipe } from '../core/languages/say-pipe';
import { messages } from './messages';

export const isFramed = window.self !== window.top;

/** Another site could trick a click out of any other page, such as one that deletes results. */
const PUPIL_PAGES = ['class/play', 'class/mine', 'class/scorm'];

export const isBarredByFrame: CanMatchFn = (_, segments) => {
  const start = segments.slice(0, 2).map(({ path }) => path);
  return isFramed && !PUPIL_PAGES.includes(start.join('/'));
};

@Component({
  selector: 'app-open-in-tab',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page lone' },
  template: `
    <h1>{{ m.notInFrame | say }}</h1>
    <a class="button primary" target="_blank" [routerLink]="navigation()?.finalUrl">
      {{ m.openInTab | say }}
    </a>
  `,
})
export class OpenInTab {
  protected readonly m = messages;
  protected readonly navigation = inject(Router).lastSuccessfulNavigation;
}
