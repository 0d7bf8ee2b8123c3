import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { dayNumber } from 'guess-the-word/engine';
import { agendaOf, daysPractised, isKnown, wordsLeftIn } from 'guess-the-word/learn';
import { formatDay, Today } from '../../../core/browser/today';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { addDays, mondayOf, WEEK_DAYS } from '../teacher/dates';
import { pupilWeekMessages } from './messages';
import { PupilPractice } from './pupil-practice';

const STICKERS = [...'🦊🐢🦋🐙🦉🐝🐬🦁🐸🦄🐧🦖🐼🦜🐳🦔🐞🦒🐨🦩🌻🍄🌈🚀🎈🍓🌵🪁🎨🏰'];

/** The child's week as it fills, and a sticker for each word that they know. It compares with nobody. */
@Component({
  selector: 'app-practice-card',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[hidden]': '!today()' },
  template: `
    @if (today(); as today) {
      <section class="card stack" aria-labelledby="practice">
        <h2 id="practice">{{ m.practice | say }}</h2>
        @if (today.hasWork) {
          <a class="button primary" routerLink="/me/practice">
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 3l15 9-15 9z" /></svg>
            {{ m.practise | say }}
          </a>
        } @else {
          <p><span aria-hidden="true">🌟</span> {{ m.doneToday | say }}</p>
        }
        <p class="week" role="img" [attr.aria-label]="m.daysThisWeek({ count: today.count }) | say">
          @for (day of today.week; track $index) {
            <span [class.done]="day.isDone">{{ day.isDone ? '🌟' : day.name }}</span>
          }
        </p>
        <p class="stickers" aria-hidden="true">{{ today.stickers.join('') }}</p>
        <p class="muted">{{ m.collection({ count: today.stickers.length }) | say }}</p>
      </section>
    }
  `,
  styles: `
    .button {
      min-height: 4.5rem;
      font-size: 1.5rem;
    }
    svg {
      width: 1.5em;
      fill: currentcolor;
    }
    .week {
      display: grid;
      grid-template-columns: repeat(7, minmax(0, 3.5rem));
      gap: 0.35rem;
    }
    .week span {
      display: grid;
      place-items: center;
      aspect-ratio: 1;
      border-radius: 50%;
      background: var(--well);
      font-weight: 800;
    }
    .week .done {
      background: var(--sun-soft);
      font-size: 1.4rem;
    }
    .stickers {
      font-size: 2rem;
      line-height: 1.2;
      overflow-wrap: anywhere;

      &:empty {
        display: none;
      }
    }
  `,
})
export class PracticeCard {
  protected readonly m = pupilWeekMessages;
  private readonly learning = toSignal(inject(PupilPractice).learning$);
  private readonly day = inject(Today).day;
  private readonly language = inject(Wording).language;

  protected readonly today = computed(() => {
    const learning = this.learning();
    if (!learning?.decks.length) return null;
    const [{ log }, today] = [learning, dayNumber(this.day())];
    const { words, newPerDay } = learning.planFor!(today, log);
    const practised = daysPractised(log);
    const week = Array.from({ length: WEEK_DAYS }, (_, at) =>
      addDays(mondayOf(this.day()), at),
    ).map((day) => ({
      name: formatDay(day, this.language(), { weekday: 'narrow' }),
      isDone: practised.includes(dayNumber(day)),
    }));
    return {
      week,
      count: week.filter(({ isDone }) => isDone).length,
      hasWork: wordsLeftIn(agendaOf(words, log, today, newPerDay, true)) > 0,
      stickers: Object.values(log)
        .filter(isKnown)
        .map((_, at) => STICKERS[at % STICKERS.length]),
    };
  });
}
