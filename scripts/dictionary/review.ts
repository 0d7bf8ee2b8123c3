import { readFileSync } from 'node:fs';

/** The decisions in `review/`. Each file says what it is for. */
export interface Review {
  added: ReadonlySet<string>;
  dropped: ReadonlySet<string>;
  harmless: ReadonlySet<string>;
  hints: ReadonlyMap<string, string>;
}

export function linesOf(path: string): string[] {
  return readFileSync(`scripts/dictionary/${path}.txt`, 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));
}

export function readReview(): Review {
  return {
    added: new Set(linesOf('review/added')),
    dropped: new Set(linesOf('review/dropped')),
    harmless: new Set(linesOf('review/harmless')),
    hints: new Map(linesOf('review/hints').map((line) => line.split(': ') as [string, string])),
  };
}
