import { Budget, unlessSpent } from './budget';
import { Search, type Verdict } from './search';
import type { Splitter } from './splitter';
import type { WordIds } from './word-group';
import type { Candidates } from './word-index';

export interface Solution extends Verdict {
  /** Whether no other play loses fewer words. */
  proven: boolean;
}

/** The work that advice gets however slow the device: a few milliseconds' worth. */
export const ASSURED_WORK = 100_000;

const WIDTHS = [2, 3, 5, Infinity];

/** Plays greedily, then searches ever wider until the answer is proven or the budget spent. */
export function solve(
  splitter: Splitter,
  ids: WordIds,
  lives: number,
  budget: Budget,
  limit?: number,
): Solution {
  const searchAt = (width: number, spend?: Budget['spend']): Solution => {
    const search = new Search(splitter, width, spend);
    const verdict = search.best(ids, lives, limit);
    return { ...verdict, proven: verdict.losses === 0 || !search.isNarrowed };
  };

  let best = searchAt(1);
  for (const width of WIDTHS) {
    const wider = best.proven ? undefined : unlessSpent(() => searchAt(width, budget.spend));
    if (!wider) break;
    best = wider.losses < best.losses ? wider : { ...best, proven: wider.proven };
  }
  return best;
}

/**
 * Proven answers for positions that take too long to search: the best letter and the words lost.
 * A key names the candidates and the lives, so an entry applies only where both are the same.
 */
export type Openings = Readonly<Record<string, readonly [letter: string, losses: number]>>;

export function openingKey({ splitter, ids }: Candidates, lives: number): string {
  return `${splitter.group.fingerprintOf(ids)} ${lives}`;
}

/** Looks a position up, or else searches it with the assured work and whatever time there is. */
export function lookUpOrSolve(
  openings: Openings,
  candidates: Candidates,
  lives: number,
  hasTime?: () => boolean,
): Solution {
  const { splitter, ids } = candidates;
  const known = openings[openingKey(candidates, lives)];
  if (!known) return solve(splitter, ids, lives, new Budget(ASSURED_WORK, hasTime));
  return { letter: splitter.group.alphabet.numberOf(known[0]), losses: known[1], proven: true };
}
