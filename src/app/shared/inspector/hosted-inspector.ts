import { ChangeDetectionStrategy, Component, effect, input, signal } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { linkToHosted } from './hosted-link';
import { messages as m } from './messages';
import type { RoundLog } from './round-log';

/** The one action in the app that contacts another host. */
@Component({
  selector: 'app-hosted-inspector',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <details>
      <summary>{{ (unlink() ? m.hostedSending : m.hosted) | say }}</summary>
      <div class="stack">
        <p id="hosted-sends">
          {{ m.hostedSends | say }}
          <strong>{{ (log().isMasked() ? m.answerKept : m.answerSent) | say }}</strong>
        </p>
        <div class="row">
          <button class="small" type="button" aria-describedby="hosted-sends" (click)="toggle()">
            {{ (unlink() ? m.stop : m.send) | say }}
          </button>
          <p role="status">{{ outcome() | say }}</p>
        </div>
      </div>
    </details>
  `,
})
export class HostedInspector {
  readonly log = input.required<RoundLog>();

  protected readonly m = m;
  protected readonly unlink = signal<(() => void) | null>(null);
  protected readonly outcome = signal<Text>('');

  constructor() {
    effect((onCleanup) => {
      this.log();
      onCleanup(() => this.stop());
    });
  }

  protected toggle(): void {
    if (this.unlink()) return this.stop();
    this.unlink.set(linkToHosted(this.log()));
    this.outcome.set(this.unlink() ? m.sending : m.blocked);
  }

  private stop(): void {
    this.unlink()?.();
    this.unlink.set(null);
    this.outcome.set(m.stopped);
  }
}
