import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RedirectCommand, Router, type NavigationError } from '@angular/router';
import { LoadFailed } from '../ui/load-failed';
import { SayPipe } from '../ui/say-pipe';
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

/** Shows that page under the address that failed, which may be a class link. A reload retries it. */
export function showNotLoaded({ url, error }: NavigationError): RedirectCommand {
  console.error(error);
  return new RedirectCommand(inject(Router).parseUrl('/not-loaded'), {
    browserUrl: url,
    onSameUrlNavigation: 'reload',
  });
}
