import { isSameAnswer, type RoundView, type Spelling } from 'guess-the-word/engine';
import { advise, isLives, type Advice, type Knowledge } from './advise';
import { Guesser } from './hunch/guesser';
import type { Position } from './position';
import { rate, rateUnseen, type RateOptions } from './rate';
import { refusal, type CoachRefusal } from './refusal';
import { review, type ReviewedGuess } from './review';
import type { Rating } from './scorecard';
import type { Openings } from './solve';
import { guess, suggest, type Hunch } from './suggest';
import { WordIndex } from './word-index';

export interface CoachOptions {
  openings?: Openings;
  /** The clock for budgets, in milliseconds. `Date.now` by default. */
  now?: () => number;
}

export interface AdviceOptions {
  /** Milliseconds, 30 by default. `Infinity` searches until the answer is proven. */
  budget?: number;
  /** Called about ten times a second while the search runs. */
  onBusy?: () => void;
}

const BEAT = 100;

/** Plays from a list and from what the player sees. It is never told the answer. */
export class Coach {
  private readonly knowledge: Knowledge;

  constructor(words: readonly string[], spelling: Spelling, options: CoachOptions = {}) {
    const { openings = {}, now = Date.now } = options;
    const timer = (milliseconds: number) => {
      const deadline = now() + milliseconds;
      return () => now() < deadline;
    };
    const index = new WordIndex(words, spelling);
    this.knowledge = { index, openings, timer, guesser: new Guesser(index) };
  }

  /** The letter that wins the most words, for a word that is on the list. */
  advise(position: Position, { budget = 30, onBusy }: AdviceOptions = {}): Advice | CoachRefusal {
    return advise(this.knowledge, position, budget, this.paced(onBusy));
  }

  /** The likeliest letter of a word that may or may not be on the list. */
  guess(position: Position): Hunch | CoachRefusal {
    return guess(this.knowledge, position);
  }

  /** Advice while a word of the list fits, and after that a guess. Never a letter that is barred. */
  suggest(
    position: Position,
    { budget = 30, onBusy }: AdviceOptions = {},
  ): Advice | Hunch | CoachRefusal {
    return suggest(this.knowledge, position, budget, this.paced(onBusy));
  }

  /** Whether a word is on the list. */
  knows(word: string): boolean {
    const { words, alphabet } = this.knowledge.index;
    return words.some((listed) => isSameAnswer(word, listed, alphabet.spelling));
  }

  /** @param options.budget Milliseconds for each guess. */
  review(round: RoundView, { budget = 200 } = {}): ReviewedGuess[] | CoachRefusal {
    return review(this.knowledge, round, budget);
  }

  /** Plays every word of the list. Throws a `RangeError` unless lives are a whole number from 1. */
  rate(options: RateOptions = {}): Rating {
    if (!isLives(options.lives ?? 1)) throw new RangeError(refusal('no-lives').message);
    const paced = { ...options, onBusy: this.paced(options.onBusy) };
    const { knowledge } = this;
    return options.unseen ? rateUnseen(knowledge, options.unseen, paced) : rate(knowledge, paced);
  }

  /** Lets through one call a beat, however often a search makes it. */
  private paced(onBusy?: () => void): (() => void) | undefined {
    if (!onBusy) return undefined;
    let isEarly = this.knowledge.timer(BEAT);
    return () => {
      if (isEarly()) return;
      isEarly = this.knowledge.timer(BEAT);
      onBusy();
    };
  }
}
