import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { LIMITS } from '../limits';
import { isNumber } from '../prose';
import { limitCount } from '../refusal';
import { isSchemeLabel } from '../sections/labels';
import { meaningOf } from '../table/column-names';
import { MOST_COLUMNS, type Table } from '../table/table';
import { isObject, type List } from './json-lists';
import { messages as m } from './messages';

/** Several lists follow each other, each a section. */
export function tableOf(lists: List[], found: Collector, isNamed = false): Table {
  const count = lists.reduce((sum, { items }) => sum + items.length, 0);
  limitCount(count, LIMITS.nodes, 'entries');
  const items = lists.length === 1 ? lists[0]!.items : lists.flatMap((list) => list.items);
  const { columns, longestRow, nested } = surveyItems(items);
  limitCount(count * columns.size, LIMITS.cells, 'cells');
  if (nested) found.note(m.nestedObjects({ number: nested }));

  const names = [...columns.keys()];
  const wordColumn = names.findIndex((name) => meaningOf(excerpt(name))?.role === 'word');
  const cellsOf = (item: unknown): string[] => {
    if (Array.isArray(item)) return item.slice(0, MOST_COLUMNS).map(cellOf);
    const cells: string[] = [];
    if (!isObject(item)) put(cells, Math.max(wordColumn, 0), cellOf(item));
    else {
      for (const key in item) {
        const column = columns.get(key.toLowerCase());
        if (column !== undefined) put(cells, column, cellOf(item[key]));
      }
    }
    return cells;
  };

  const mayHaveHeader = longestRow > 0 && names.length === 0;
  return {
    names: mayHaveHeader ? undefined : names,
    repeatsHeader: lists.length > 1,
    *rows() {
      let line = 0;
      for (const { labels, group, items } of lists) {
        const place = isNamed ? { labels, group } : undefined;
        // “animals” helps to guess “otter”, and “Week 3” does not.
        const isTopic =
          lists.length > 1 && !labels.some((one) => isSchemeLabel(one) || isNumber(one));
        const category = isTopic ? labels.join(' ') : undefined;
        for (const item of items) yield { line: ++line, cells: cellsOf(item), place, category };
      }
    },
  };
}

function surveyItems(items: unknown[]) {
  // “Word” and “word” are one column.
  const columns = new Map<string, number>();
  let longestRow = 0;
  let nested: number | undefined;
  items.forEach((item, index) => {
    if (Array.isArray(item)) longestRow = Math.max(longestRow, item.length);
    if (!isObject(item)) return;
    for (const key in item) {
      if (isObject(item[key])) nested ??= index + 1;
      if (columns.size === MOST_COLUMNS) break;
      if (!columns.has(key.toLowerCase())) columns.set(key.toLowerCase(), columns.size);
    }
  });
  return { columns, longestRow: Math.min(longestRow, MOST_COLUMNS), nested };
}

function put(cells: string[], column: number, text: string): void {
  while (cells.length < column) cells.push('');
  cells[column] = text;
}

function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.filter((part) => typeof part === 'string').join('; ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
