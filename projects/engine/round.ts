import type { Spelling } from './spelling';
import { characters, hasLetter, slotsOf } from './spelling';
import type { Guess } from './move';
import type { Options } from './options';

export type Json = string | number | boolean | null | readonly Json[] | { [key: string]: Json };
export type Facts = Readonly<Record<string, Json>>;
/** What a move drew, such as `300` or `'bankrupt'`. */
export type Chance = string | number;
export type State = 'idle' | 'playing' | 'won' | 'lost' | 'revealed';

/** One round as plain data: what was dealt, and each move with its outcome. It holds the secret. */
export interface Round {
  id: string;
  /** The local date on which it began. */
  day: string;
  options: Options;
  spelling: Spelling;
  /** Empty where the list needs too many, so that only whole answers are taken. */
  keys: readonly string[];
  /** What is on the board. */
  word: string;
  /** The entry as it was written, where that is more than `word`. */
  written?: string;
  /** Its other forms. */
  alsoRight?: readonly string[];
  /** With `onlyWords`: those of the player's own list that are as long, and so count as words. */
  listWords?: readonly string[];
  /** The list's own word, where the round asks for its translation. */
  listedAs?: string;
  hint: string | null;
  hintLanguage?: string;
  picture?: string;
  example?: string;
  photo?: string;
  /** A recording of `word`, so as much a secret as that is. */
  sound?: string;
  capitalsCount?: boolean;
  lives: number;
  facts: Facts;
  secret: Json;
  turns: readonly Turn[];
  /** Whether the answer was asked for. */
  revealed: boolean;
  hintAsked?: boolean;
  /** Set where its slots are those of `slotsOf`. Rounds without it count whole characters. */
  byLetter?: boolean;
  /** Only where several players take turns within it. */
  seats?: Seats;
  clock?: Clock;
  timedOut?: boolean;
}

export interface Seats {
  names: readonly string[];
  /** The place of the player who begins. */
  first: number;
  together: boolean;
}

export interface Clock {
  /** Milliseconds since 1970. */
  since: number;
  seconds: number;
}

export interface Turn {
  guess: Guess;
  outcome: Outcome;
}

export interface Outcome {
  /** The keys that this move used up. */
  keys: readonly string[];
  /** The slots that it filled, counted from 0. */
  filled: readonly number[];
  livesLost: number;
  /** What a variant that answers guesses itself chose. */
  response?: { answer: string; secret: Json };
  chance?: Chance;
  /** For the player who moved, after any cost. */
  points?: number;
  livesGained?: number;
  /** Those that it changed. */
  facts?: Facts;
  secret?: Json;
  passedTurn?: boolean;
  clock?: Clock;
}

/** The answer and the variant's private state, as they stand after the last move. */
export function secretsOf(round: Round): { answer: string; secret: Json } {
  let { word: answer, secret } = round;
  for (const { outcome } of round.turns) {
    if (outcome.response) ({ answer, secret } = outcome.response);
    if (outcome.secret !== undefined) secret = outcome.secret;
  }
  return { answer, secret };
}

/** The forms of an answer. Only the word that was dealt is known to have others. */
export function formsIn(round: Round, answer = secretsOf(round).answer): string[] {
  return answer === round.word ? [answer, ...(round.alsoRight ?? [])] : [answer];
}

export function factsOf(round: Round): Facts {
  return round.turns.reduce((facts, { outcome }) => ({ ...facts, ...outcome.facts }), round.facts);
}

/** Splits a text as this round counts its slots. */
export function slotsIn(round: Round, text = secretsOf(round).answer): string[] {
  return round.byLetter ? slotsOf(text) : characters(text);
}

export function triedKeys(round: Round): string[] {
  // Not `flatMap`, which is slow, and this runs several times for each move.
  return ([] as string[]).concat(...round.turns.map(({ outcome }) => outcome.keys));
}

export function livesGiven(round: Round): number {
  return round.turns.reduce(
    (lives, { outcome }) => lives + (outcome.livesGained ?? 0),
    round.lives,
  );
}

export function livesLeft(round: Round): number {
  return round.turns.reduce((lives, { outcome }) => lives - outcome.livesLost, livesGiven(round));
}

/** The slots whose letters are still to be found. */
export function hiddenSlots(round: Round): number[] {
  const slots = slotsIn(round);
  const isFilled = (at: number) => round.turns.some(({ outcome }) => outcome.filled.includes(at));
  return slots.map((_, at) => at).filter((at) => hasLetter(slots[at]!) && !isFilled(at));
}
