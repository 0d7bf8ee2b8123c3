import type { Entry, WordSet } from 'guess-the-word/engine';
import * as v from 'valibot';
import { count, entryMedia, hint, language, MEDIA_FIELDS, word } from './fields';
import { defineStoredFormat } from './format';

/** Where a list stood in a file that held many. */
export interface ListSource {
  /** Shared by the lists that were kept together. */
  id: string;
  /** What they are kept under: the file's name, unless the user gave another. */
  name: string;
  /** From 0, in the file's order. */
  place: number;
  /** From 1. */
  week?: number;
  /** The group of pupils that it is for. */
  group?: string;
}

export interface StoredList extends WordSet {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  source?: ListSource;
  /** The words that were removed or respelled, so that an older copy does not bring them back. */
  removed?: readonly string[];
}

export const listEntry = v.object({
  word,
  hint,
  picture: v.optional(v.string()),
  example: v.optional(v.string()),
  ...entryMedia,
});

export const listLanguages = {
  language,
  hintLanguage: v.optional(language),
  commaSeparates: v.optional(v.boolean()),
};

export const listSource = v.object({
  id: v.string(),
  name: v.string(),
  place: count,
  week: v.optional(count),
  group: v.optional(v.string()),
});

export const listFormat = defineStoredFormat<StoredList>({
  name: 'list',
  schema: v.object({
    id: v.string(),
    name: v.string(),
    savedAt: v.number(),
    ...listLanguages,
    entries: v.pipe(v.array(listEntry), v.nonEmpty()),
    source: v.optional(listSource),
    removed: v.optional(v.array(v.string())),
  }),
  migrations: [
    // Version 2 adds `picture` and `removed`, both optional.
    (list) => list,
    // Version 3 adds `example`, recordings, `photo`, `hintLanguage`, `commaSeparates` and `source`, all optional.
    (list) => list,
  ],
  merge: mergeLists,
});

/** Words that differ only in case are one, unless their hints differ too, as with `Weg` and `weg`. */
export function isSameWord(one: Entry, other: Entry): boolean {
  if (one.word === other.word) return true;
  const hintsDiffer = one.hint !== null && other.hint !== null && one.hint !== other.hint;
  return !hintsDiffer && one.word.toLowerCase() === other.word.toLowerCase();
}

export function isSameEntry(one: Entry, other: Entry): boolean {
  return (['word', 'hint', 'picture', 'example', ...MEDIA_FIELDS] as const).every(
    (key) => one[key] === other[key],
  );
}

/** A test for words that these entries lack, which is quick however many they are. */
export function notAmong(entries: readonly Entry[]): (entry: Entry) => boolean {
  const alike = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = entry.word.toLowerCase();
    alike.set(key, [...(alike.get(key) ?? []), entry]);
  }
  return (entry) => !alike.get(entry.word.toLowerCase())?.some((other) => isSameWord(entry, other));
}

/** The list with other entries, and with a note of the words that it thereby loses. */
export function withWords(list: StoredList, entries: readonly Entry[]): StoredList {
  const { removed: before = [], ...rest } = list;
  const present = new Set(entries.map(({ word }) => word));
  const known = new Set([...before, ...list.entries.map(({ word }) => word)]);
  const removed = [...known].filter((word) => !present.has(word));
  return { ...rest, entries, ...(removed.length > 0 && { removed }) };
}

/** The later copy, with the words that only the other has, unless the later one removed them. */
export function mergeLists(ours: StoredList, theirs: StoredList): StoredList {
  const [earlier, later] = theirs.savedAt > ours.savedAt ? [ours, theirs] : [theirs, ours];
  const removed = new Set(later.removed);
  // Version 2 noted them in lower case.
  const wasRemoved = ({ word }: Entry) => removed.has(word) || removed.has(word.toLowerCase());
  const missing = earlier.entries.filter(notAmong(later.entries)).filter((e) => !wasRemoved(e));
  if (missing.length === 0) return later;
  return { ...later, entries: [...later.entries, ...missing], savedAt: later.savedAt + 1 };
}
