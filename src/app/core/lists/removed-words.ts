import type { Entry } from 'guess-the-word/engine';
import {
  isSameEntry,
  listFormat,
  notAmong,
  trashFormat,
  withWords,
  type Discarded,
  type StoredList,
} from 'guess-the-word/records';
import { newId } from '../storage/new-id';
import type { Records } from '../storage/records';

const REMOVED_WORDS = 'words';

export interface RemovedWords {
  entries: readonly Entry[];
  /** Where the first of them stood. */
  place: number;
}

const prefixOf = ({ id }: StoredList) => `${REMOVED_WORDS}/${id}/`;

/** In the trash, removed words are a list of their own, with the id of the one that they left. */
export async function keepRemoved(records: Records, list: StoredList, taken: RemovedWords) {
  const { id, name, language, savedAt } = list;
  const words = listFormat.write({ id, name, language, savedAt, entries: taken.entries });
  await records.put(trashFormat, prefixOf(list) + newId(), {
    deletedAt: Date.now(),
    kind: REMOVED_WORDS,
    label: name,
    records: [],
    part: { words, place: taken.place },
  });
}

export function removedWordsOf({ kind, part }: Discarded) {
  if (kind !== REMOVED_WORDS) return undefined;
  const { words, place } = Object(part);
  const read = listFormat.read(words);
  return read.ok ? { ...read.value, place: Number(place) || 0 } : undefined;
}

/** Words that are in their list again, as after an Undo, leave the trash. */
export async function forgetReturned(records: Records, list: StoredList): Promise<void> {
  const items = await records.all(trashFormat, prefixOf(list));
  if (items.size === 0) return;
  const present = new Map(list.entries.map((entry) => [entry.word, entry]));
  const isBack = (entry: Entry) =>
    present.has(entry.word) && isSameEntry(entry, present.get(entry.word)!);
  for (const [id, item] of items) {
    if (removedWordsOf(item)?.entries.every(isBack)) await records.remove(trashFormat, id);
  }
}

/** A word that the list has again is left as it is. If the list is gone, the words make a new one. */
export async function putWordsBack(records: Records, item: Discarded): Promise<void> {
  const removed = removedWordsOf(item);
  if (!removed) return;
  const { place, ...words } = removed;
  const list = (await records.get(listFormat, words.id)) ?? { ...words, id: newId(), entries: [] };
  const missing = words.entries.filter(notAmong(list.entries));
  const entries = list.entries.slice(0, place).concat(missing, list.entries.slice(place));
  const savedAt = Math.max(Date.now(), list.savedAt + 1);
  await records.put(listFormat, list.id, { ...withWords(list, entries), savedAt });
}
