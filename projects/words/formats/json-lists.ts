// Finds the lists of words in parsed JSON.
import { excerpt } from '../clean-text';
import { languageOfCode } from '../language';
import { LIMITS } from '../limits';
import type { Sheet } from '../sections/choose';
import { isGroupName, periodNamed } from '../sections/labels';
import { meaningOf } from '../table/column-names';
import type { Place } from '../table/table';

export type JsonObject = Record<string, unknown>;

export interface List extends Sheet, Place {
  items: unknown[];
}

const MOST_FIELDS = 20;
const NAME_KEY = /^(name|title|label|category|topic|theme|group|level|unit|id)$/i;
const LIST_KEY = /^(items|entries|cards|list|answers|phrases)$/i;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const roleOf = (key: string) => meaningOf(excerpt(key))?.role;
function list(path: string[], items: unknown[], group?: string): List {
  const labels = path.map((label) => excerpt(label));
  return { name: labels.join(' '), labels, group, items, size: items.length };
}

/** An object such as `{ "word": "comet", "hint": "It has a tail" }`. */
export function isEntry(object: JsonObject, keys: string[]): boolean {
  if (keys.length > MOST_FIELDS || keys.some((key) => Array.isArray(object[key]))) return false;
  const roles = keys.map(roleOf);
  return roles.includes('word') && roles.includes('hint');
}

/** None where there are too many for categories: the keys are then words, each with its hints. */
export function listsIn(json: object, keys: string[]): List[] {
  if (Array.isArray(json)) {
    // An export may wrap its one object in a list.
    const [only, more] = json;
    const isWrapped = isObject(only) && !more && Object.values(only).every(isObject);
    return categoriesIn(json) ?? (isWrapped ? listsUnder(only, 3) : []);
  }
  if (keys.length > LIMITS.sheets) return [];
  const lists = listsUnder(json as JsonObject, 3);
  if (lists.length > LIMITS.sheets) return [];
  return lists.length > 0 ? lists : mapsIn(json as JsonObject, keys);
}

/** Also a few levels down, as in `{ "data": { "words": [] } }`. */
function listsUnder(object: JsonObject, depth: number): List[] {
  const groups = Object.keys(object).flatMap((key) => {
    const value = object[key];
    if (Array.isArray(value)) return { key, lists: categoriesIn(value) ?? [list([key], value)] };
    const category = isObject(value) && categoryOf(value);
    if (category) return { key, lists: [category] };
    const lists = isObject(value) && depth > 1 ? listsUnder(value, depth - 1) : [];
    return lists.length > 0 ? { key, lists } : [];
  });
  const all = groups.flatMap(({ lists }) => lists);
  if (all.length > LIMITS.sheets || new Set(all.map(({ name }) => name)).size === all.length) {
    return all;
  }
  // In `{ "pets": { "words": [] }, "fruit": { "words": [] } }` only the outer keys tell them apart.
  return groups.flatMap(({ key, lists }) =>
    lists.map(({ labels, items, group }) =>
      list(lists.length > 1 ? [key, ...labels] : [key], items, group),
    ),
  );
}

/** `[{ "category": "pets", "words": [] }]`, but not an entry that lists its spellings or hints. */
function categoriesIn(items: unknown[]): List[] | undefined {
  if (items.length === 0 || items.length > LIMITS.sheets) return undefined;
  const lists = items.map((item) => (isObject(item) ? categoryOf(item) : undefined));
  return lists.every((one) => one !== undefined) ? lists : undefined;
}

/** An object with a list of words, and its name or its week. */
function categoryOf(item: JsonObject): List | undefined {
  const keys = Object.keys(item);
  if (keys.length > MOST_FIELDS) return undefined;
  const isText = (key: string) => ['string', 'number'].includes(typeof item[key]);
  const words = keys.find(
    (key) => Array.isArray(item[key]) && (roleOf(key) === 'word' || LIST_KEY.test(key)),
  );
  const isWord = (key: string) => !NAME_KEY.test(key) && /^(word|term|hint|clue)$/i.test(key);
  const periods = keys.filter((key) => periodNamed(key) && isText(key));
  if (!words || (periods.length === 0 && keys.some(isWord))) return undefined;

  const labels = periods.map((key) => {
    const [unit, value] = [periodNamed(key)!, String(item[key])];
    return /^\d+$/.test(value) ? `${unit[0]!.toUpperCase()}${unit.slice(1)} ${value}` : value;
  });
  const groupKey = keys.find((key) => isGroupName(key) && isText(key));
  const group = groupKey && labels.length > 0 ? excerpt(String(item[groupKey])) : undefined;
  if (labels.length > 0) return list(group ? [...labels, group] : labels, item[words] as [], group);
  const name = keys.find((key) => NAME_KEY.test(key) && typeof item[key] === 'string');
  return name ? list([item[name] as string], item[words] as []) : undefined;
}

/** `{ "pets": { "cat": "meow" }, "fruit": { "fig": "sweet" } }`. Entries would share their keys. */
function mapsIn(object: JsonObject, keys: string[]): List[] {
  const maps = keys.map((key) => object[key]);
  if (maps.length < 2 || !maps.every(isObject)) return [];
  const words = maps.map((map) => Object.keys(map));
  const [first, second] = [words[0]!.slice(0, MOST_FIELDS), maps[1]!];
  if (first.length === 0 || first.some((word) => word in second)) return [];
  if (first.every(roleOf)) return [];
  return keys.map((key, at) => list([key], itemsOf(maps[at]!, words[at]!)));
}

/** An object without lists maps each word to its hint. */
export function itemsOf(json: object, keys: string[]): unknown[] {
  if (Array.isArray(json)) return json;
  return keys.map((key) => {
    const value = (json as JsonObject)[key];
    return isObject(value) ? { key, ...value } : [key, value];
  });
}

/** What `"language": "es"` or `"lang": "Spanish"` says beside the lists. */
export function languageIn(json: object): string | undefined {
  const { language, lang, locale } = json as JsonObject;
  const named = language ?? lang ?? locale;
  if (typeof named !== 'string') return undefined;
  return languageOfCode(named) ?? meaningOf(excerpt(named))?.language;
}
