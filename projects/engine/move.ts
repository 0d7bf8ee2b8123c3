import { characters } from './spelling';

/** A move that the round keeps, with its outcome. */
export type Guess =
  | { kind: 'letter'; letter: string }
  | { kind: 'answer'; text: string }
  | { kind: 'action'; action: string };

export type Move = Guess | { kind: 'reveal' } | { kind: 'hint' };

/** In UTF-16 units. No entry is this long, and to split longer text into characters is slow. */
export const LONGEST_GUESS = 2000;

/** Reads typed text: one character is a letter, and more are a whole answer. */
export function guessOf(typed: string): Guess {
  const text = typed.trim();
  const isMore = text.length > LONGEST_GUESS || characters(text).length > 1;
  return isMore ? { kind: 'answer', text } : { kind: 'letter', letter: text };
}
