import { LANGUAGES, type Entry } from 'guess-the-word/engine';
import { isSameEntry, type StoredList } from 'guess-the-word/records';
import { messages } from '../browser/messages';

export const LONGEST_NAME = 80;

type Listed = Pick<StoredList, 'id' | 'name' | 'source'>;

/** Lists that were kept together from one file, in the file's order. */
export interface Folder<List> {
  id: string;
  name: string;
  lists: List[];
}

export function languageName(code: string, interfaceLanguage: string): string {
  return new Intl.DisplayNames(interfaceLanguage, { type: 'language' }).of(code) ?? code;
}

/** The languages with a keyboard, and the list's own if it is another, in the order of their names. */
export function languageChoices(own: string, interfaceLanguage: string) {
  const codes = new Set([...LANGUAGES.map(({ code }) => code), own]);
  const { compare } = new Intl.Collator(interfaceLanguage);
  return [...codes]
    .map((value) => ({ value, label: languageName(value, interfaceLanguage) }))
    .sort((one, other) => compare(one.label, other.label));
}

/** A name that gives no word away, since it is shown to those who guess them. */
export function suggestName(
  fileName: string | undefined,
  taken: readonly string[],
  unnamed: string,
): string {
  const stem = fileName?.replace(/\.[a-z\d]+$/i, '').trim() || unnamed;
  const base = [...stem].slice(0, LONGEST_NAME - 5).join('');
  let name = base;
  for (let number = 2; taken.includes(name); number++) name = `${base} ${number}`;
  return name;
}

/** A list's name, without what some system forbids in the name of a file. */
export function exportName(name: string): string {
  return `${name.replace(/[\\/:*?"<>| ]+/g, ' ').replace(/^[. ]+|[. ]+$/g, '') || 'words'}.csv`;
}

export function isSameEntries(some: readonly Entry[], others: readonly Entry[]): boolean {
  return (
    some.length === others.length && some.every((entry, at) => isSameEntry(entry, others[at]!))
  );
}

/** Two lists of one name keep their order too. */
export function byName(one: Listed, other: Listed): number {
  return (
    one.name.localeCompare(other.name, undefined, { numeric: true }) ||
    one.id.localeCompare(other.id)
  );
}

export function foldersOf<List extends Listed>(lists: readonly List[]): Folder<List>[] {
  const folders = new Map<string, Folder<List>>();
  for (const list of lists) {
    if (!list.source) continue;
    const { id, name } = list.source;
    if (!folders.get(id)?.lists.push(list)) folders.set(id, { id, name, lists: [list] });
  }
  const all = [...folders.values()].sort(byName);
  for (const folder of all)
    folder.lists.sort((one, other) => one.source!.place - other.source!.place);
  return all;
}

/** For a select: the single lists, and then each folder under its own name. */
export function listGroups<List extends Listed, Choice>(
  lists: readonly List[],
  choiceOf: (list: List) => Choice,
) {
  return [
    { name: messages.myLists, lists: lists.filter(({ source }) => !source) },
    ...foldersOf(lists),
  ]
    .filter((group) => group.lists.length > 0)
    .map((group) => ({ label: group.name, choices: group.lists.map(choiceOf) }));
}
