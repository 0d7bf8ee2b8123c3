import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { LIMITS } from '../limits';
import type { How, ReadOptions } from '../reading';
import { limitCount, limitNodes, refuse } from '../refusal';
import { meaningOf } from '../table/column-names';
import { readTable } from '../table/read-table';
import { MOST_COLUMNS, type Table } from '../table/table';
import { messages as m } from './messages';
import { chooseSheet, type Sheet } from './sheets';

type JsonObject = Record<string, unknown>;

const SURELY_JSON = /^(?:\[\s*["{[]|\{\s*["'])/;

const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Null for text that only begins like JSON, as `[FRUIT]` does. */
export function parseJson(text: string, options: ReadOptions): object | null {
  if (!/^(?:\[\s*(?:["{[\]\d-]|null)|\{)/.test(text)) return null;
  limitNodes(text, /[[{]/g, 'nodes');
  try {
    // JSON Lines has an object on each line. In JSON proper, no { can follow a }.
    const objects = text.split(/\}[ \t]*[\r\n]\s*(?=\{)/);
    return JSON.parse(text[0] === '{' && objects.length > 1 ? `[${objects.join('},')}]` : text);
  } catch (error) {
    if (!SURELY_JSON.test(text) || options.layout || options.separator) return null;
    refuse('damaged', m.badJson({ cause: excerpt((error as Error).message) }));
  }
}

export function readJson(json: object, options: ReadOptions, found: Collector): Partial<How> {
  const lists = isObject(json) && !isEntry(json) ? listsIn(json) : [];
  const longest = lists.toSorted((one, other) => other.items.length - one.items.length)[0];
  const { items, how } = longest
    ? chooseSheet(lists, longest, options, found)
    : { items: itemsOf(json), how: {} };
  const table = tableOf(items, found);
  return { ...readTable(table, options, found), ...how, format: 'json' };
}

/** An object such as `{ "word": "comet", "hint": "It has a tail" }`. */
function isEntry(object: JsonObject): boolean {
  const keys = Object.keys(object);
  if (keys.length > 20 || Object.values(object).some(Array.isArray)) return false;
  const roles = keys.map((key) => meaningOf(excerpt(key))?.role);
  return roles.includes('word') && roles.includes('hint');
}

/** The lists of an object, also a few levels down, as in `{ "data": { "words": [] } }`. */
function listsIn(object: JsonObject, depth = 3): Sheet<unknown>[] {
  return Object.entries(object).flatMap(([name, value]) => {
    if (Array.isArray(value)) return [{ name, items: value }];
    return isObject(value) && depth > 1 ? listsIn(value, depth - 1) : [];
  });
}

/** An object without lists is one entry, or maps each word to its hint. */
function itemsOf(json: object): unknown[] {
  if (Array.isArray(json)) return json;
  if (isEntry(json as JsonObject)) return [json];
  return Object.entries(json).map(([key, value]) =>
    isObject(value) ? { key, ...value } : [key, value],
  );
}

function tableOf(items: unknown[], found: Collector): Table {
  limitCount(items.length, LIMITS.nodes, 'entries');
  // “Word” and “word” are one column.
  const columns = new Map<string, number>();
  const columnOf = (key: string) => columns.get(key.toLowerCase());
  for (const key of items.flatMap((item) => (isObject(item) ? Object.keys(item) : []))) {
    if (columns.size < MOST_COLUMNS && columnOf(key) === undefined) {
      columns.set(key.toLowerCase(), columns.size);
    }
  }
  limitCount(items.length * columns.size, LIMITS.cells, 'cells');
  const names = [...columns.keys()];
  const wordColumn = names.findIndex((name) => meaningOf(excerpt(name))?.role === 'word');

  const cellsOf = (item: unknown): string[] => {
    if (Array.isArray(item)) return item.slice(0, MOST_COLUMNS).map(cellOf);
    const cells: string[] = [];
    if (!isObject(item)) cells[Math.max(wordColumn, 0)] = cellOf(item);
    else for (const key in item) cells[columnOf(key) ?? MOST_COLUMNS] = cellOf(item[key]);
    return Array.from(cells, (cell) => cell ?? '');
  };
  const nested = items.findIndex((item) => isObject(item) && Object.values(item).some(isObject));
  if (nested >= 0) found.note(m.nestedObjects({ number: nested + 1 }));

  return {
    names: items.some(Array.isArray) && names.length === 0 ? undefined : names,
    *rows() {
      for (const [index, item] of items.entries()) yield { line: index + 1, cells: cellsOf(item) };
    },
  };
}

function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.filter((part) => typeof part === 'string').join('; ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
