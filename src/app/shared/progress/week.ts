import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { daysBefore } from '../../core/session/day-games';
import { SayPipe } from '../../core/languages/say-pipe';
import { formatDay, Today } from '../../core/browser/today';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';

/** The last seven daily rounds, each marked won or lost. */
@Component({
  selector: 'app-week',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ol [attr.aria-label]="m.week | say">
      @for (day of week(); track day.day) {
        <li [class]="day.state" [attr.aria-current]="$last ? 'date' : null">
          <span class="visually-hidden">{{
            m.day({ day: day.name, state: day.state }) | say
          }}</span>
          <span class="mark" aria-hidden="true">{{ marks[day.state] }}</span>
          <span aria-hidden="true">{{ day.initial }}</span>
        </li>
      }
    </ol>
  `,
  styles: `
    ol {
      display: flex;
      gap: 0.3rem;
      max-width: 22rem;
      padding: 0;
      list-style: none;
    }
    li {
      position: relative;
      display: grid;
      flex: 1;
      color: var(--muted);
      font-size: 0.8rem;
      font-weight: 700;
      text-align: center;
    }
    .mark {
      display: grid;
      place-content: center;
      height: 2.2rem;
      border: 2px solid var(--line);
      border-radius: 0.55rem;
      color: var(--card);
      font-size: 1.1rem;
      font-weight: 900;
    }
    [aria-current] {
      color: var(--ink);
      font-weight: 900;
    }
    [aria-current] .mark {
      border: 2px dashed var(--edge);
    }
    .won .mark {
      border: 2px solid var(--green);
      background: var(--green);
    }
    .lost .mark {
      border: 2px solid var(--red);
      color: var(--red);
    }
  `,
})
export class Week {
  /** Whether each day's round was won. */
  readonly days = input.required<ReadonlyMap<string, boolean>>();

  protected readonly m = messages;
  protected readonly marks = { won: '✓', lost: '✕', none: '' };
  private readonly today = inject(Today).day;
  private readonly language = inject(Wording).language;

  protected readonly week = computed(() =>
    [6, 5, 4, 3, 2, 1, 0].map((back) => {
      const day = daysBefore(this.today(), back);
      const won = this.days().get(day);
      return {
        day,
        state: won === undefined ? 'none' : won ? 'won' : 'lost',
        name: formatDay(day, this.language(), { weekday: 'long' }),
        initial: formatDay(day, this.language(), { weekday: 'narrow' }),
      } as const;
    }),
  );
}
