import { NO_LETTER, type Alphabet } from './alphabet';
import type { Guesser } from './hunch/guesser';
import type { Position } from './position';
import { refusal, type CoachRefusal } from './refusal';
import { lookUpOrSolve, type Openings } from './solve';
import type { Candidates, WordIndex } from './word-index';

export interface Advice {
  /** A key of the round's keyboard. */
  letter: string;
  /** How many words still fit. */
  candidates: number;
  /** From 0 to 1: the share of those words that this letter, and good play after it, wins. */
  winChance: number;
  /** Whether it is proven that no letter wins more. If not, the true chance may be higher. */
  proven: boolean;
}

/** All that a coach has to go by. */
export interface Knowledge {
  index: WordIndex;
  openings: Openings;
  guesser: Guesser;
  /** Starts a countdown, and returns a way to ask whether it is still running. */
  timer(milliseconds: number): () => boolean;
}

export function advise(
  { index, openings, timer }: Knowledge,
  position: Position,
  budget: number,
  beat?: () => void,
): Advice | CoachRefusal {
  const isRunning = timer(budget);
  const hasTime = () => {
    beat?.();
    return isRunning();
  };
  const { lives } = position;
  const { alphabet } = index;
  const fault = faultOf(position, alphabet);
  if (fault) return fault;
  const candidates = index.candidates(position);
  if (!candidates) return refusal('no-word-fits');

  const count = candidates.ids.length;
  const { letter, losses, proven } = lookUpOrSolve(openings, candidates, lives, hasTime);
  return {
    letter: alphabet.keys[sureLetter(candidates, shownOf(position, alphabet)) ?? letter]!,
    candidates: count,
    winChance: (count - losses) / count,
    proven,
  };
}

export const isLives = (lives: number) => Number.isInteger(lives) && lives >= 1;

/** What makes a position one that nobody could play. */
export function faultOf(position: Position, alphabet: Alphabet): CoachRefusal | undefined {
  if (!position.slots.includes(null)) return refusal('nothing-hidden');
  if (!isLives(position.lives)) return refusal('no-lives');
  const shown = shownOf(position, alphabet);
  const isShown = (letter: string) => shown.includes(alphabet.numberOf(letter));
  return position.missed.some(isShown) ? refusal('missed-but-shown') : undefined;
}

function shownOf({ slots }: Position, alphabet: Alphabet): number[] {
  return slots
    .map((slot) => alphabet.numberOf(slot ?? ''))
    .filter((letter) => letter !== NO_LETTER);
}

/** A hidden letter that every candidate has in the same slots. It risks nothing, so it goes first. */
function sureLetter({ splitter: { group }, ids }: Candidates, shown: number[]): number | undefined {
  const first = ids[0]!;
  return group.letters
    .slice(group.starts[first], group.starts[first + 1])
    .sort()
    .find((letter) => {
      const family = group.familyOf(first, letter);
      return !shown.includes(letter) && ids.every((id) => group.familyOf(id, letter) === family);
    });
}
