import { hasLetter, slotsOf } from 'guess-the-word/engine';
import type { Knowledge } from './advise';
import { NO_LETTER, shapeOf } from './alphabet';
import { Budget, unlessSpent } from './budget';
import { Scorecard, type Rating } from './scorecard';
import { Search } from './search';
import { openingKey } from './solve';
import type { Candidates } from './word-index';

export interface RateOptions {
  /** 6 by default. */
  lives?: number;
  /** Tries every letter, however long it takes. */
  exact?: boolean;
  /** Hears how many words have been played, at most about a hundred times. */
  onProgress?: (done: number, total: number) => void;
  /** Called about ten times a second, also while one long search holds `onProgress` up. */
  onBusy?: () => void;
  /** Plays these words in place of the list's, as `guess` would. The coach learns nothing from them. */
  unseen?: readonly string[];
}

const DEFAULT_WIDTHS = [5, 2];
/** Far more than a real language needs. A list of random letters gets a narrower search instead. */
const WORK_PER_WORD = 50_000;

/** Lets the coach play every word of its list. */
export function rate({ index, openings }: Knowledge, options: RateOptions): Rating {
  const { lives = 6, exact = false, onProgress, onBusy } = options;
  const scores = new Scorecard(index.words, lives, onProgress);
  let proven = true;

  for (const start of index.starts()) {
    const { splitter } = start;
    const { words, alphabet } = splitter.group;
    const isKnown = openingKey(start, lives) in openings;
    const search =
      exact || isKnown
        ? new Search(splitter, Infinity, onBusy)
        : affordableSearch(start, lives, onBusy);
    let isLost = false;

    const play = (ids: Int32Array, left: number): void => {
      const known = isKnown && openings[openingKey({ splitter, ids }, left)];
      const letter =
        left === 0
          ? NO_LETTER
          : known
            ? alphabet.numberOf(known[0])
            : search.best(ids, left).letter;
      if (letter !== NO_LETTER) {
        for (const family of splitter.split(ids, letter)) play(family.ids, left - family.cost);
        return;
      }
      isLost ||= left === 0;
      for (const id of ids) scores.add(words[id]!, lives - left);
    };
    play(start.ids, lives);
    proven &&= !(isLost && search.isNarrowed);
  }
  return scores.rating(index, proven);
}

/** The widest default search that gets through these words. It remembers what it found. */
function affordableSearch(
  { splitter, ids }: Candidates,
  lives: number,
  onBusy?: () => void,
): Search {
  for (const width of DEFAULT_WIDTHS) {
    let budget = new Budget(ids.length * WORK_PER_WORD);
    const search = new Search(splitter, width, (work) => {
      onBusy?.();
      budget.spend(work);
    });
    if (!unlessSpent(() => search.best(ids, lives))) continue;
    budget = new Budget(Infinity);
    return search;
  }
  return new Search(splitter, 1, onBusy);
}

/** Plays words that the coach was not taught. It is shown only positions, as in a real round. */
export function rateUnseen(
  { index, guesser }: Knowledge,
  unseen: readonly string[],
  { lives = 6, onProgress, onBusy }: RateOptions,
): Rating {
  const { alphabet } = index;
  const words = [...new Set(unseen)].filter(hasLetter);
  const scores = new Scorecard(words, lives, onProgress);

  /** Words that look alike so far get the same guess, so it is worked out once for all of them. */
  function play(alike: string[], slots: (string | null)[], missed: string[]): void {
    onBusy?.();
    const isWon = !slots.includes(null);
    const position = { slots, missed, wrongAnswers: [], lives: lives - missed.length };
    const letter = isWon || position.lives === 0 ? undefined : guesser.likeliest(position)?.letter;
    if (letter === undefined) {
      for (const word of alike) scores.add(word, isWon ? missed.length : lives);
      return;
    }
    const isGuessed = (slot: string) => alphabet.numberOf(slot) === alphabet.numberOf(letter);
    for (const family of grouped(alike, (word) => slotsOf(word).map(isGuessed).join())) {
      const filled = slotsOf(family[0]!).map(isGuessed);
      const shown = slots.map((slot, at) => (filled[at] ? letter : slot));
      play(family, shown, filled.includes(true) ? missed : [...missed, letter]);
    }
  }

  for (const alike of grouped(words, shapeOf)) {
    const slots = slotsOf(alike[0]!).map((slot) => (hasLetter(slot) ? null : slot));
    play(alike, slots, []);
  }
  return scores.rating(index, false);
}

function grouped(words: readonly string[], nameOf: (word: string) => string): Iterable<string[]> {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    const name = nameOf(word);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)!.push(word);
  }
  return groups.values();
}
