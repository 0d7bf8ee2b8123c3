import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { VariantError } from 'guess-the-word/engine';
import { LoadFailed } from '../ui/load-failed';
import { SayPipe } from '../../core/languages/say-pipe';

/** How browsers word a script or data that did not arrive. They give it no code of its own. */
const FAILED_DOWNLOAD = /dynamically imported module|module script|fetch|load failed/i;

/** Why a game's words could not be had: a download that can be tried again, or a variant's fault. */
@Component({
  selector: 'app-session-failure',
  imports: [LoadFailed, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (fault(); as fault) {
      <p class="notice error" role="alert">{{ fault | say }}</p>
    } @else {
      <app-load-failed />
    }
  `,
})
export class SessionFailure {
  readonly error = input.required<unknown>();

  protected readonly fault = computed(() => {
    const error = this.error();
    if (!(error instanceof VariantError)) return null;
    const { cause } = error;
    return cause instanceof TypeError && FAILED_DOWNLOAD.test(cause.message) ? null : error.text;
  });
}
