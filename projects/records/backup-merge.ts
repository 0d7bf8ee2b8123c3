import type { RoundResult } from 'guess-the-word/engine';
import type { Format } from './format';

/** Fields that only serve a merge. */
const BOOKKEEPING = ['savedAt', 'removed'];

/** What a rule may know of the import beyond its two records. */
export interface Importing {
  /** The records' key, without the name of their format. */
  name: string;
  /** All of the backup's results, and whether each is new to this device. */
  results: readonly { result: RoundResult; isNew: boolean }[];
}

export interface MergeRule<Value = unknown> {
  format: Format<Value>;
  /** Merging its result with `theirs` once more must change nothing. */
  merge(ours: Value, theirs: Value, importing: Importing): Value;
  /** Whether the merge left out something of one side. That side then goes into the trash. */
  loses(side: Value, merged: Value): boolean;
}

export function rule<Value>(
  format: Format<Value>,
  merge: MergeRule<NoInfer<Value>>['merge'],
  loses: MergeRule<NoInfer<Value>>['loses'] = (side, merged) => !isWithin(side, merged),
): MergeRule<Value> {
  return { format, merge, loses };
}

export const ours = <Value>(here: Value) => here;

export function later<Value extends { savedAt: number }>(here: Value, theirs: Value): Value {
  return theirs.savedAt > here.savedAt ? theirs : here;
}

/** A day's word that was played on two devices counts as it went the first time. */
export function earlierResult(here: RoundResult, theirs: RoundResult): RoundResult {
  return theirs.finishedAt < here.finishedAt ? theirs : here;
}

/** The same text for the same data, in whatever order its keys were written. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner) =>
    isRecord(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([one], [other]) => (one < other ? -1 : 1)))
      : inner,
  );
}

/** Whether `whole` says all that `part` does. What was never set says nothing. */
function isWithin(part: unknown, whole: unknown): boolean {
  if (part === null || part === undefined || part === false) return true;
  if (isRecord(part) && isRecord(whole)) {
    return Object.keys(part).every(
      (key) => BOOKKEEPING.includes(key) || isWithin(part[key], whole[key]),
    );
  }
  // Numbers mean something by their places, as in a score. Other items are members of a set.
  if (Array.isArray(part) && Array.isArray(whole) && typeof part[0] !== 'number') {
    const members = new Set(whole.map(canonical));
    return part.every((item) => members.has(canonical(item)));
  }
  return canonical(part) === canonical(whole);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
