import { faultOf, type Knowledge } from './advise';
import type { Position } from './position';
import { refusal, type CoachRefusal } from './refusal';

/** A letter for a word that may not be on the list. */
export interface Hunch {
  isGuess: true;
  /** A key of the round's keyboard. */
  letter: string;
  /** From 0 to 1: how likely the word is to hold it, going by how the list's words are spelt. */
  hitChance: number;
  /** How many words of the list fit. */
  candidates: number;
}

export function guess(
  { index, guesser }: Knowledge,
  position: Position,
  except: readonly string[] = [],
): Hunch | CoachRefusal {
  const fault = faultOf(position, index.alphabet);
  if (fault) return fault;
  const likeliest = guesser.likeliest(position, except);
  if (!likeliest) return refusal('no-letter-left');
  return { isGuess: true, ...likeliest, candidates: index.candidates(position)?.ids.length ?? 0 };
}
