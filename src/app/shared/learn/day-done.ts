import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { dayNumber } from 'guess-the-word/engine';
import type { Agenda } from 'guess-the-word/learn';
import { SayPipe } from '../../core/languages/say-pipe';
import { Today } from '../../core/browser/today';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';

/** What follows a finished day. */
@Component({
  selector: 'app-day-done',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'muted' },
  template: `
    @if (when(); as when) {
      <p>{{ m.nextTime({ when }) | say }}</p>
    }
    @if (agenda().postponed; as count) {
      <p>{{ m.postponed({ count }) | say }}</p>
    }
  `,
})
export class DayDone {
  readonly agenda = input.required<Agenda>();

  protected readonly m = messages;
  private readonly today = inject(Today).day;
  private readonly language = inject(Wording).language;
  protected readonly when = computed(() => {
    const { nextDay } = this.agenda();
    const format = new Intl.RelativeTimeFormat(this.language(), { numeric: 'auto' });
    return nextDay && format.format(nextDay - dayNumber(this.today()), 'day');
  });
}
