import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { everySecond } from '../../core/browser/every-second';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';

const SHORT_SECONDS = 10;

/** The time left in a round. A timer's role is not read out at every tick. */
@Component({
  selector: 'app-clock',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    role: 'timer',
    dir: 'ltr',
    class: 'badge',
    '[attr.aria-label]': 'say(m.timeLeft)',
    '[class.short]': 'isShort()',
  },
  template: `{{ digits() }}`,
  styles: `
    :host {
      background: var(--card);
      font-size: 1.15em;
      font-variant-numeric: tabular-nums;
    }
    :host(.short) {
      background: var(--red);
      color: var(--card);
    }
  `,
})
export class Clock {
  readonly deadline = input.required<number>();

  protected readonly m = messages;
  protected readonly say = inject(Wording).say;
  private readonly now = everySecond();
  private readonly seconds = computed(() =>
    Math.max(0, Math.round((this.deadline() - Math.max(this.now(), Date.now())) / 1000)),
  );
  protected readonly isShort = computed(() => this.seconds() <= SHORT_SECONDS);
  protected readonly digits = computed(
    () => `${Math.floor(this.seconds() / 60)}:${String(this.seconds() % 60).padStart(2, '0')}`,
  );
}
