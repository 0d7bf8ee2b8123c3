import readXlsxFile from 'read-excel-file/universal';
import type { Collector } from '../collector';
import type { How, ReadOptions } from '../reading';
import { Refusal, refuse } from '../refusal';
import { namesColumns } from '../table/header';
import { readTable } from '../table/read-table';
import { isFilled, MOST_COLUMNS, type Row } from '../table/table';
import { asideOf } from '../text/lines';
import { readText } from '../text/read-text';
import { messages as m } from './messages';
import { repack } from './repack';
import { chooseSheet, type Sheet } from './sheets';

export async function readWorkbook(
  zip: Uint8Array,
  options: ReadOptions,
  found: Collector,
): Promise<Partial<How>> {
  const sheets = await sheetsOf(zip);
  const filled = sheets.filter(({ items }) => items.length > 0);
  const first = filled.find(({ items }) => !isCover(items)) ?? filled[0];
  if (!first) refuse('empty', m.emptyWorkbook);
  const { items: rows, how } = chooseSheet(sheets, first, options, found);

  const read = hasOneColumn(rows)
    ? readColumn(rows, options, found)
    : readTable({ rows: () => rows }, options, found);
  return { ...read, ...how, format: 'xlsx' };
}

/** A few lines such as “Exported on Monday”, in front of the sheet with the words. */
function isCover(rows: Row[]): boolean {
  if (rows.length > 3 || !hasOneColumn(rows)) return false;
  return rows.some(({ cells }) => cells.join('').split(' ', 3).length === 3);
}

function hasOneColumn(rows: Row[]): boolean {
  const column = rows[0]?.cells.findIndex(isFilled);
  return rows.every(({ cells }) => cells.every((cell, at) => at === column || !isFilled(cell)));
}

/** One column is read as lines of text: it may be pairs, or CSV opened with the wrong separator. */
function readColumn(rows: Row[], options: ReadOptions, found: Collector): Partial<How> {
  const lines: string[] = [];
  for (const { line, cells } of rows) lines[line - 1] = cells.join('').replace(/[\r\n\0]/g, ' ');
  const isNamed = namesColumns(rows.find(({ aside }) => !aside)?.cells ?? []);
  const header = options.header ?? (isNamed || undefined);
  return readText(lines.join('\n'), { ...options, header }, found);
}

async function sheetsOf(zip: Uint8Array): Promise<Sheet<Row>[]> {
  try {
    const sheets = await readXlsxFile(await repack(zip));
    return sheets.map(({ sheet, data }) => ({ name: String(sheet), items: data.flatMap(rowOf) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse('damaged', m.damagedWorkbook);
  }
}

function rowOf(values: unknown[], index: number): Row[] {
  if (values.every((value) => value === null)) return [];
  const cells = values
    .slice(0, MOST_COLUMNS)
    .map((value) => (value instanceof Date ? value.toJSON()?.slice(0, 10) : value))
    .map((value) => String(value ?? ''));
  const aside = cells.slice(1).some(isFilled) ? undefined : asideOf(cells[0]!);
  return [{ line: index + 1, cells, aside }];
}
