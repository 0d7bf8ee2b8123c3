import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  output,
  resource,
  viewChild,
} from '@angular/core';
import { isSameAnswer, keyOf, labelOf } from 'guess-the-word/engine';
import type { StumpMatch } from 'guess-the-word/records';
import { positionOfStump, stumpState } from 'guess-the-word/solver';
import { loadDictionary } from 'guess-the-word/variants';
import { CoachClient } from '../../shared/coach/coach-client';
import type { Mood } from '../../shared/coach/coach-face';
import { Draft } from '../../shared/fields/draft';
import { LoadFailed } from '../../shared/ui/load-failed';
import { SayPipe } from '../../core/languages/say-pipe';
import { CoachSays } from './coach-says';
import { messages as m } from './messages';
import { WordForm } from './word-form';
import { contradictionsIn, spellingOf } from './stump-match';
import { StumpStore } from './stump-store';
import { StumpTiles } from './stump-tiles';

/** Milliseconds. Without this pause, a double tap would answer the next letter unseen. */
const THINKING = 400;

/** The coach's questions, the player's answers, and the ending. */
@Component({
  selector: 'app-stump-round',
  imports: [CoachSays, LoadFailed, WordForm, SayPipe, StumpTiles],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack', '[attr.data-stump]': 'state()' },
  templateUrl: './stump-round.html',
  styleUrl: './stump-round.css',
})
export class StumpRound {
  readonly match = input.required<StumpMatch>();
  readonly takesFocus = input(false);
  readonly left = output();

  protected readonly m = m;
  protected readonly store = inject(StumpStore);
  private readonly client = inject(CoachClient);
  private readonly speaker = viewChild.required(CoachSays);
  private hasAnswered = false;

  private readonly spelling = computed(() => spellingOf(this.match()));
  private readonly language = computed(() => this.match().language);
  protected readonly state = computed(() => stumpState(this.match().round));
  protected readonly position = computed(() => positionOfStump(this.match().round));
  protected readonly contradictions = computed(() => contradictionsIn(this.match()));
  /** The time of the match that the marks were made in, and then their places. */
  private readonly marks = new Draft(() => 'stump', 'marks');
  protected readonly marked = computed(() => {
    const [savedAt, ...places] = this.marks.text().split(' ').map(Number);
    return savedAt === this.match().savedAt ? places : [];
  });

  protected readonly dictionary = resource({
    params: this.language,
    loader: async ({ params }) => (await loadDictionary(params)).map(({ word }) => word),
  });
  private readonly words = computed(() =>
    this.dictionary.hasValue() ? this.dictionary.value() : undefined,
  );

  protected readonly reply = resource({
    params: () => {
      const words = this.state() === 'playing' ? this.words() : undefined;
      return words && { words, spelling: this.spelling(), position: this.position() };
    },
    loader: async ({ params: { words, spelling, position } }) => {
      const pause = new Promise((done) => setTimeout(done, THINKING));
      const [reply] = await Promise.all([this.client.guess(words, spelling, position), pause]);
      return reply;
    },
  });

  protected readonly refusal = computed(() => {
    const reply = this.reply.hasValue() ? this.reply.value() : undefined;
    return reply && 'code' in reply ? reply.text : undefined;
  });

  protected readonly question = computed(() => {
    const reply = this.reply.hasValue() ? this.reply.value() : undefined;
    if (!reply || 'code' in reply) return undefined;
    const letter = this.label(reply.letter);
    const forms = this.accented().filter(
      (form) => form !== letter && keyOf(form, [reply.letter], this.spelling()),
    );
    const help = forms.length > 0 ? m.alsoCounts({ letter, forms }) : m.howToMark({ letter });
    return { key: reply.letter, letter, candidates: reply.candidates, help };
  });

  /** The dictionary's letters with accents, which the player must mark along with the plain ones. */
  private readonly accented = computed(() => {
    const letters = new Set(this.words()?.join('').toUpperCase());
    return [...letters].filter((letter) => letter.normalize('NFD') !== letter).sort();
  });

  protected readonly letters = computed(() =>
    this.position().slots.map((slot) => slot && this.label(slot)),
  );
  /** A place for each life, with the letter that took it. */
  protected readonly misses = computed(() => {
    const { missed, lives } = this.position();
    return [
      ...missed.map((letter) => this.label(letter)),
      ...Array<string>(Math.max(lives, 0)).fill(''),
    ];
  });

  protected readonly isKnown = computed(() => {
    const { named } = this.match();
    return this.words()?.some((word) => isSameAnswer(named ?? '', word, this.spelling()));
  });

  protected readonly mood = computed((): Mood => {
    if (this.contradictions().length > 0 || this.question()?.candidates === 0) return 'puzzled';
    return ({ playing: 'sure', guessed: 'glad', stumped: 'stumped' } as const)[this.state()];
  });

  constructor() {
    // The last answer takes its own button away.
    effect(() => {
      if (this.state() !== 'playing' && this.hasAnswered) this.speaker().focus();
    });
  }

  protected mark(places: readonly number[]): void {
    this.marks.set([this.match().savedAt, ...places].join(' '));
  }

  protected answer(): void {
    const question = this.question();
    if (!question) return;
    this.hasAnswered = true;
    this.store.answer(this.match(), question.key, this.marked());
  }

  private label(key: string): string {
    return labelOf(key, this.spelling());
  }
}
