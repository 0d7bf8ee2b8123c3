import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { languageOfDayRound, namesAnswer, type Variant, type View } from 'guess-the-word/engine';
import { meaningOf } from 'guess-the-word/variants';
import { LearnWordButton } from '../../shared/learn/learn-word';
import { dayOptionOf } from '../../core/session/day-games';
import { HistoryStore } from '../../core/storage/history-store';
import { RouterLink } from '@angular/router';
import { ClassServer } from '../../core/server/class-server';
import { friendsMessages } from '../../shared/join/messages';
import { SayPipe } from '../../core/languages/say-pipe';
import { Today } from '../../core/browser/today';
import { Wording } from '../../core/languages/wording';
import { messages as m } from './messages';
import { statisticsOf } from '../../core/progress/statistics';

/** What a round leaves the player with: the word's meaning, the streak, and when the next is due. */
@Component({
  selector: 'app-after-round',
  imports: [LearnWordButton, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (meaning.hasValue() && meaning.value(); as meaning) {
      <p class="meaning" dir="auto" [lang]="view().spelling.language">
        <strong>{{ view().answer }}</strong>: {{ meaning }}
      </p>
    }
    @defer (when view().state !== 'won') {
      <app-learn-word [view]="view()" />
    } @error {}
    @if (server()?.variants?.includes(variant().id)) {
      <p>
        <a routerLink="/invite" [queryParams]="{ game: variant().id, list: listId() }">{{
          f.invite | say
        }}</a>
      </p>
    }
    @if (streak() || nextWord()) {
      <p class="row">
        @if (streak(); as streak) {
          <strong class="streak badge">{{ streak | say }}</strong>
        }
        <span class="muted">{{ nextWord() | say }}</span>
      </p>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    p {
      justify-content: center;
      gap: 0.1em 0.6em;
      font-size: 0.92em;
    }
    .streak {
      background: var(--sun-soft);
      font-size: 1em;
    }
    .muted {
      font-variant-numeric: tabular-nums;
    }
  `,
})
export class AfterRound {
  readonly view = input.required<View>();
  readonly variant = input.required<Variant>();
  /** A list of the player's own may mean something else by a word. */
  readonly listId = input.required<string | null>();

  protected readonly f = friendsMessages;
  protected readonly server = inject(ClassServer).info;

  private readonly today = inject(Today);
  private readonly history = inject(HistoryStore);
  private readonly language = inject(Wording).language;

  /** Not while the word is still masked, as after a loss in Classic. */
  private readonly wordToExplain = computed(() => {
    const { answer, hint, state } = this.view();
    const isShown = state !== 'lost' || namesAnswer(this.view());
    return isShown && !hint && !this.listId() && this.variant().languages ? answer : null;
  });
  protected readonly meaning = resource({
    params: () => this.wordToExplain() ?? undefined,
    loader: ({ params }) => meaningOf(params, this.view().spelling.language),
  });

  private readonly results = rxResource({
    params: () => this.variant().id,
    stream: ({ params }) => this.history.watch(params),
    defaultValue: [],
  });
  protected readonly streak = computed(() => {
    const language = languageOfDayRound(this.view().id);
    if (!language && dayOptionOf(this.variant())) return null;
    const { streak: count } = statisticsOf(this.results.value(), this.today.day(), language);
    if (language) return count > 0 ? m.dayStreak({ count }) : null;
    return count > 1 ? m.winStreak({ count }) : null;
  });

  protected readonly nextWord = computed(() => {
    const { isOfDay, day } = this.view();
    if (!isOfDay || day !== this.today.day()) return null;
    const left = new Date(this.today.now()).setHours(24, 0, 0, 0) - this.today.now();
    const asClock = { timeStyle: 'medium', hourCycle: 'h23', timeZone: 'UTC' } as const;
    return m.nextWordIn({ time: new Date(left).toLocaleTimeString(this.language(), asClock) });
  });
}
