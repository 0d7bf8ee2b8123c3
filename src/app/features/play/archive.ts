import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { roundIdOfDay, type Variant } from 'guess-the-word/engine';
import { saveFormat, type Save } from 'guess-the-word/records';
import { combineLatest } from 'rxjs';
import { daysBefore, slotOfDayGame } from '../../core/session/day-games';
import { HistoryStore } from '../../core/storage/history-store';
import { RecordStore } from '../../core/storage/record-store';
import { SayPipe } from '../../core/languages/say-pipe';
import { formatDay, Today } from '../../core/browser/today';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';

const DAYS_AT_A_TIME = 20;
const MARKS = { won: '✓', lost: '✕', playing: '…', none: '' };

/** The days before today, each with how it went, to be played as practice. */
@Component({
  selector: 'app-archive',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    <h2>{{ m.archive | say }}</h2>
    <p class="muted">{{ m.archiveNote | say }}</p>
    @if (date()) {
      <button class="primary" type="button" (click)="chosen.emit('')">
        {{ m.playToday | say }}
      </button>
    }
    <div class="days">
      @for (day of days(); track day.day) {
        <button
          type="button"
          [class]="day.outcome"
          [attr.aria-current]="day.day === date() ? 'date' : null"
          [attr.aria-label]="m.dayOutcome({ day: day.name, outcome: day.outcome }) | say"
          (click)="chosen.emit(day.day)"
        >
          {{ day.name }} <span aria-hidden="true">{{ marks[day.outcome] }}</span>
        </button>
      }
    </div>
    <button class="small" type="button" (click)="showEarlier()">{{ m.earlier | say }}</button>
  `,
  styles: `
    .days {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr));
      gap: 0.5rem 0.35rem;
    }
    .days button {
      gap: 0.2em;
      padding-inline: 0.1em;
      font-size: 0.85em;
    }
    .won {
      background: var(--green-soft);
    }
    .lost {
      background: var(--red-soft);
    }
    [aria-current] {
      border-style: dashed;
    }
  `,
})
export class Archive {
  readonly variant = input.required<Variant>();
  readonly language = input.required<string>();
  /** The day being practised, or empty for today. */
  readonly date = input.required<string>();
  readonly chosen = output<string>();

  protected readonly m = messages;
  protected readonly marks = MARKS;
  private readonly today = inject(Today).day;
  private readonly interfaceLanguage = inject(Wording).language;
  private readonly history = inject(HistoryStore);
  private readonly store = inject(RecordStore);
  private readonly length = signal(DAYS_AT_A_TIME);

  private readonly played = rxResource({
    params: () => this.variant().id,
    stream: ({ params: id }) =>
      combineLatest([this.history.watch(id), this.store.watchAll(saveFormat, id)]),
  });

  protected readonly days = computed(() => {
    const [variant, language] = [this.variant(), this.language()];
    const [results, saves] = this.played.value() ?? [];
    const wonById = new Map(results?.map(({ id, won }) => [id, won]));
    const current = saves?.get(slotOfDayGame(variant, { language }))?.game.round;
    return Array.from({ length: this.length() }, (_, back) => {
      const day = daysBefore(this.today(), back + 1);
      const won = wonById.get(roundIdOfDay(variant.id, day, language));
      const practice = saves?.get(slotOfDayGame(variant, { language, date: day }));
      const isBegun = current?.day === day && current.turns.length > 0;
      const unfinished = isBegun ? 'playing' : outcomeOf(practice);
      const outcome = won === undefined ? unfinished : won ? 'won' : 'lost';
      const name = formatDay(day, this.interfaceLanguage(), { day: 'numeric', month: 'short' });
      return { day, name, outcome } as const;
    });
  });

  protected showEarlier(): void {
    this.length.update((length) => length + DAYS_AT_A_TIME);
  }
}

function outcomeOf(practice: Save | undefined): keyof typeof MARKS {
  const totals = practice?.game.match.totals[0];
  if (totals?.rounds) return totals.won > 0 ? 'won' : 'lost';
  return practice?.game.round?.turns.length ? 'playing' : 'none';
}
