import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { SayPipe } from '../../core/languages/say-pipe';
import { PupilTokens } from '../../core/server/pupil-tokens';
import { messages } from './messages';

/** Leads a pupil who is signed in to their page, and a class's tablet to its names. */
@Component({
  selector: 'app-my-work-link',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[hidden]': '!pupil() && !tablet()' },
  template: `
    @if (pupil()) {
      <a class="button primary" routerLink="/me">{{ m.myWork | say }}</a>
    } @else if (tablet()) {
      <a class="button primary" routerLink="/tablet">{{ m.classNames | say }}</a>
    }
  `,
  styles: 'a { width: 100%; min-height: 3rem; font-size: 1.25rem }',
})
export class MyWorkLink {
  protected readonly m = messages;
  private readonly tokens = inject(PupilTokens);
  protected readonly pupil = toSignal(this.tokens.pupil.value$);
  protected readonly tablet = toSignal(this.tokens.tablet.value$);
}
