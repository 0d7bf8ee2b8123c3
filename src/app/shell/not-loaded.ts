import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RedirectCommand, Router, type CanMatchFn, type NavigationError } from '@angular/router';
import { LoadFailed } from '../shared/ui/load-failed';
import { SayPipe } from '../core/languages/say-pipe';
import { messages } from './messages';

@Component({
  selector: 'app-not-loaded',
  imports: [LoadFailed, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page lone' },
  template: `
    <h1>{{ m.notLoaded | say }}</h1>
    <app-load-failed />
  `,
})
export class NotLoaded {
  protected readonly m = messages;
}

const FAILED = Symbol('failed');

/** Goes to the address that failed once more, marked. It may be a class link, and must stay. */
export function showNotLoaded({ url, error }: NavigationError): RedirectCommand {
  console.error(error);
  return new RedirectCommand(inject(Router).parseUrl(url), {
    info: FAILED,
    onSameUrlNavigation: 'reload',
  });
}

export const hasFailedToLoad: CanMatchFn = () =>
  inject(Router).currentNavigation()?.extras.info === FAILED;
