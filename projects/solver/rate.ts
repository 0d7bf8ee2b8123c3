import type { Knowledge } from './advise';
import { NO_LETTER } from './alphabet';
import { Budget, unlessSpent } from './budget';
import { openingKey } from './openings';
import { Scorecard, type Rating } from './scorecard';
import { Search } from './search';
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
