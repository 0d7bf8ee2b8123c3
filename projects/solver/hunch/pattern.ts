import { slotsOf } from 'guess-the-word/engine';
import { NO_LETTER, type Alphabet } from '../alphabet';
import type { Position } from '../position';

/** A run of letters with one code unit for each: its key's number plus one. Not for showing. */
export type Code = string;

/** The code of a word's edge, and of a hidden slot in a pattern. */
export const BLANK = 0;

/** Hears of one possible word, and of how likely it is. */
export type Propose = (word: Code, weight: number) => void;

/** These keep a move quick whatever the mask: a longer run is cut up, and later runs wait. */
const LONGEST_RUN = 40;
const MOST_RUNS = 8;

/** The runs of letters in a text: `wi-fi` has two. A hidden slot is null, and stays in its run. */
function runsOf(slots: readonly (string | null)[], alphabet: Alphabet): number[][] {
  const runs: number[][] = [[]];
  for (const slot of slots) {
    const letter = slot === null ? undefined : alphabet.numberOf(slot);
    if (letter === NO_LETTER || runs.at(-1)!.length === LONGEST_RUN) runs.push([]);
    if (letter !== NO_LETTER) runs.at(-1)!.push(letter === undefined ? BLANK : letter + 1);
  }
  return runs.filter((run) => run.length > 0);
}

export function codesOf(text: string, alphabet: Alphabet): Code[] {
  return runsOf(slotsOf(text), alphabet).map((run) => String.fromCharCode(...run));
}

/** What is known of one run of letters. */
export class Pattern {
  private readonly isOpen: Uint8Array;

  /**
   * @param open The letters that a hidden slot may hold.
   * @param size How many codes there are.
   */
  constructor(
    readonly slots: readonly number[],
    readonly open: readonly number[],
    size: number,
  ) {
    this.isOpen = new Uint8Array(size);
    for (const letter of open) this.isOpen[letter] = 1;
  }

  /** One for each run that still hides a letter. */
  static allOf({ slots, missed }: Position, alphabet: Alphabet): Pattern[] {
    const tried = new Set([...slots, ...missed].map((letter) => alphabet.numberOf(letter ?? '')));
    const open = alphabet.keys.flatMap((_, letter) => (tried.has(letter) ? [] : [letter + 1]));
    return runsOf(slots, alphabet)
      .filter((run) => run.includes(BLANK))
      .slice(0, MOST_RUNS)
      .map((run) => new Pattern(run, open, alphabet.keys.length + 1));
  }

  /** Whether some letters of a text, from `start` on, can fill the slots from `from` to `to`. */
  fits(text: Code, start: number, from: number, to: number): boolean {
    for (let at = from; at < to; at++) {
      const letter = text.charCodeAt(start + at - from);
      const slot = this.slots[at];
      if (slot === BLANK ? this.isOpen[letter] === 0 : slot !== letter) return false;
    }
    return true;
  }
}
