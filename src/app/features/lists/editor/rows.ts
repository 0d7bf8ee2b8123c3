import type { Entry } from 'guess-the-word/engine';

export interface Row {
  entry: Entry;
  isRemoved: boolean;
}

/**
 * The rows of a list that has changed. A word in `removed` keeps its row, ahead of the word that
 * followed it, so that no other row slides under the finger that removed it.
 */
export function rowsOf(
  entries: readonly Entry[],
  before: readonly Row[],
  removed: ReadonlySet<string>,
): Row[] {
  const rows = entries.map((entry) => ({ entry, isRemoved: false }));
  if (removed.size === 0) return rows;
  const present = new Set(entries.map(({ word }) => word));
  const gapsBefore = new Map<string, Row[]>();
  const gaps: Row[] = [];
  for (const { entry } of before) {
    if (present.has(entry.word)) gapsBefore.set(entry.word, gaps.splice(0));
    else if (removed.has(entry.word)) gaps.push({ entry, isRemoved: true });
  }
  return rows.flatMap((row) => [...(gapsBefore.get(row.entry.word) ?? []), row]).concat(gaps);
}
