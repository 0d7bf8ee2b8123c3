import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { dayOf } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { formatDay, Today } from '../../core/browser/today';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';

/** A week from Monday to Sunday. */
const A_WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);

/** A month of daily rounds, each marked won or lost. */
@Component({
  selector: 'app-calendar',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  templateUrl: './calendar.html',
  styleUrl: './calendar.css',
})
export class Calendar {
  readonly days = input.required<ReadonlyMap<string, boolean>>();

  protected readonly m = messages;
  private readonly today = inject(Today).day;
  private readonly language = inject(Wording).language;
  protected readonly weekdays = computed(() =>
    A_WEEK.map((day) => ({
      name: formatDay(day, this.language(), { weekday: 'long' }),
      initial: formatDay(day, this.language(), { weekday: 'narrow' }),
    })),
  );
  private readonly monthsAway = signal(0);
  protected readonly title = computed(() =>
    this.dateOf(1).toLocaleDateString(this.language(), { month: 'long', year: 'numeric' }),
  );

  protected readonly weeks = computed(() => {
    const first = this.dateOf(1);
    const daysBefore = (first.getDay() + 6) % 7;
    const weeks = Array.from({ length: 6 }, (_, week) =>
      A_WEEK.map((_, weekday) => {
        const date = this.dateOf(week * 7 + weekday - daysBefore + 1);
        if (date.getMonth() !== first.getMonth()) return null;
        const day = dayOf(date);
        return { number: date.getDate(), won: this.days().get(day), isToday: day === this.today() };
      }),
    );
    return weeks.filter((week) => week.some(Boolean));
  });

  protected turn(months: number): void {
    this.monthsAway.update((away) => away + months);
  }

  private dateOf(dayOfMonth: number): Date {
    const [year, month] = this.today().split('-').map(Number);
    return new Date(year!, month! - 1 + this.monthsAway(), dayOfMonth);
  }
}
