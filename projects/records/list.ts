import type { Entry, WordSet } from 'guess-the-word/engine';
import * as v from 'valibot';
import { hint, language, word } from './fields';
import { defineStoredFormat } from './format';

export interface StoredList extends WordSet {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The words that were removed or respelled, so that an older copy does not bring them back. */
  removed?: readonly string[];
}

export const listFormat = defineStoredFormat<StoredList>({
  name: 'list',
  schema: v.object({
    id: v.string(),
    name: v.string(),
    savedAt: v.number(),
    language,
    entries: v.pipe(
      v.array(v.object({ word, hint, picture: v.optional(v.string()) })),
      v.nonEmpty(),
    ),
    removed: v.optional(v.array(v.string())),
  }),
  // Version 2 adds `picture` and `removed`, both optional.
  migrations: [(list) => list],
  merge: mergeLists,
});

/** As in a file, two words are the same if they differ only in case. */
export const identityOf = ({ word }: Entry) => word.toLowerCase();

export function isSameEntry(one: Entry, other: Entry): boolean {
  return one.word === other.word && one.hint === other.hint && one.picture === other.picture;
}

/** The list with other entries, and with a note of the words that it thereby loses. */
export function withWords(list: StoredList, entries: readonly Entry[]): StoredList {
  const present = new Set(entries.map(identityOf));
  const known = new Set([...(list.removed ?? []), ...list.entries.map(identityOf)]);
  const removed = [...known].filter((identity) => !present.has(identity));
  const { id, name, savedAt, language } = list;
  return { id, name, savedAt, language, entries, ...(removed.length > 0 && { removed }) };
}

/** The later copy, with the words that only the other has, unless the later one removed them. */
export function mergeLists(ours: StoredList, theirs: StoredList): StoredList {
  const [earlier, later] = theirs.savedAt > ours.savedAt ? [ours, theirs] : [theirs, ours];
  const known = new Set([...later.entries.map(identityOf), ...(later.removed ?? [])]);
  const missing = earlier.entries.filter((entry) => !known.has(identityOf(entry)));
  if (missing.length === 0) return later;
  return { ...later, entries: [...later.entries, ...missing], savedAt: later.savedAt + 1 };
}
