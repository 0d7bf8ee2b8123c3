import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { messages } from '../messages';
import { endsAsSentence, most } from '../prose';
import type { How, ReadOptions } from '../reading';
import { offer, refuse } from '../refusal';
import { namesColumns } from '../table/header';
import { readTable } from '../table/read-table';
import type { Block } from './docx';
import { messages as m } from './messages';
import { readColumn, withRowHeadings } from './read-workbook';

/** Reads a document's tables or its list, and reports the instructions around them as left out. */
export function readDocument(
  blocks: Block[],
  options: ReadOptions,
  found: Collector,
): Partial<How> {
  if (blocks.length === 0) refuse('empty', messages.empty);
  const outlined = [...withRowHeadings(() => blocks)()] as Block[];
  const open = outlined.filter(({ aside }) => !aside || aside === 'comment');
  const rows = rowsOfMainTables(open);
  const lines = open.filter(({ kind }) => kind === 'text' || kind === 'item');
  const isTable = rows.length > 0 && (lines.length === 0 || prefersTable(rows, lines, options));
  const body = new Set(isTable ? rows : listOf(lines));
  // A document of nothing but headings is a list in large letters.
  const read =
    body.size > 0
      ? outlined.filter((block) => body.has(block) || block.heading)
      : blocks.map(({ line, cells }) => ({ line, cells }));

  const readLines = new Set(read.map(({ line }) => line));
  for (const { line, aside } of outlined) {
    if (!readLines.has(line)) found.setAside(line, aside ?? 'outside');
  }
  const how = isTable
    ? readTable({ rows: () => read, repeatsHeader: true }, options, found)
    : readColumn(() => read, options, found);
  found.skipped.sort((one, other) => one.line - other.line);

  if (!isTable && rows.length > 0) {
    found.suggest(offer(m.readTable, { layout: 'table', separator: undefined }));
  } else if (isTable && countWords(lines) > 2) {
    found.suggest(offer(m.readParagraphs, { layout: 'plain' }));
  }
  return how;
}

/** Tables of one width are read as one, and a box for the pupil's name and the date is not. */
function rowsOfMainTables(blocks: Block[]): Block[] {
  const isBox = ({ cells }: Block) => cells.every((cell) => !cell.trim() || isBlankToFill(cell));
  const rows = blocks.filter((block) => block.table && !isBox(block));
  const counts = new Map<number, number>();
  for (const { table } of rows) counts.set(table!.width, (counts.get(table!.width) ?? 0) + 1);
  const [width] = [...counts].sort((one, other) => other[1] - one[1])[0] ?? [];
  return rows.filter(({ table }) => table!.width === width);
}

function prefersTable(rows: Block[], lines: Block[], { layout, separator }: ReadOptions): boolean {
  if (separator) return false;
  if (layout) return layout === 'table';
  return rows.length >= countWords(lines) || namesColumns(rows[0]!.cells);
}

/** The bulleted or numbered lines, unless the words are in the others, or their hints are. */
function listOf(lines: Block[]): Block[] {
  const items = lines.filter(({ kind }) => kind === 'item');
  if (items.length < 2) return lines;
  const first = lines.indexOf(items[0]!);
  const turns = lines.slice(first, first + 2 * items.length);
  const alternate = turns.every(({ kind }, at) => (kind === 'item') === (at % 2 === 0));
  if (alternate) return turns;
  const others = lines.filter(({ kind }) => kind !== 'item');
  if (most(items, mayBeWord) || items.length >= countWords(others)) return items;
  // The numbered lines are instructions.
  return others;
}

/** “Name:” or “Date: ______”. */
const isBlankToFill = (text: string) => /(?::|__)$/.test(excerpt(text));
const mayBeWord = ({ cells: [text = ''] }: Block) =>
  !isBlankToFill(text) && !endsAsSentence(excerpt(text));
const countWords = (lines: Block[]) => lines.filter(mayBeWord).length;
