import type { Spelling } from './spelling';
import { characters, hasLetter } from './spelling';
import type { Guess } from './move';
import type { Options } from './options';

export type Json = string | number | boolean | null | readonly Json[] | { [key: string]: Json };
export type Facts = Readonly<Record<string, Json>>;
export type State = 'idle' | 'playing' | 'won' | 'lost' | 'revealed';

/** One round as plain data: what was dealt, and each move with its outcome. It holds the secret. */
export interface Round {
  id: string;
  /** The local date on which it began. */
  day: string;
  options: Options;
  spelling: Spelling;
  keys: readonly string[];
  word: string;
  hint: string | null;
  lives: number;
  facts: Facts;
  secret: Json;
  turns: readonly Turn[];
  /** Whether the answer was asked for. */
  revealed: boolean;
  hintAsked?: boolean;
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
}

/** The answer and the variant's private state, as they stand after the last move. */
export function secretsOf(round: Round): { answer: string; secret: Json } {
  const response = round.turns.findLast(({ outcome }) => outcome.response)?.outcome.response;
  return response ?? { answer: round.word, secret: round.secret };
}

export function triedKeys(round: Round): string[] {
  return round.turns.flatMap(({ outcome }) => outcome.keys);
}

export function livesLeft(round: Round): number {
  return round.turns.reduce((lives, { outcome }) => lives - outcome.livesLost, round.lives);
}

/** The slots whose letters are still to be found. */
export function hiddenSlots(round: Round): number[] {
  const filled = new Set(round.turns.flatMap(({ outcome }) => outcome.filled));
  return characters(secretsOf(round).answer).flatMap((character, slot) =>
    hasLetter(character) && !filled.has(slot) ? [slot] : [],
  );
}
