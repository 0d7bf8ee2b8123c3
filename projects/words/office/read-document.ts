import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { messages } from '../messages';
import { endsAsSentence, most } from '../prose';
import type { Aside, How, ReadOptions } from '../reading';
import { offer, refuse } from '../refusal';
import { namesColumns } from '../table/header';
import { readTable } from '../table/read-table';
import type { Block } from './docx';
import { messages as m } from './messages';
import { readColumn } from './read-workbook';

/** Reads a document's tables or its list, and reports the instructions around them as left out. */
export function readDocument(
  blocks: Block[],
  options: ReadOptions,
  found: Collector,
): Partial<How> {
  if (blocks.length === 0) refuse('empty', messages.empty);
  const rows = rowsOfMainTables(blocks);
  const lines = blocks.filter(({ kind }) => kind === 'text' || kind === 'item');
  const isTable = rows.length > 0 && (lines.length === 0 || prefersTable(rows, lines, options));
  const body = isTable ? rows : lines.length > 0 ? listOf(lines) : blocks;

  let next = 0;
  for (const block of blocks) {
    if (block === body[next]) next++;
    else found.setAside(block.line, asideOf(block, next === 0));
  }
  const how = isTable
    ? readTable({ rows: () => rows, repeatsHeader: true }, options, found)
    : readColumn(() => body, options, found);
  found.skipped.sort((one, other) => one.line - other.line);

  if (!isTable && rows.length > 0) {
    found.suggestions.push(offer(m.readTable, { layout: 'table', separator: undefined }));
  } else if (isTable && countWords(lines) > 2) {
    found.suggestions.push(offer(m.readParagraphs, { layout: 'plain' }));
  }
  return how;
}

function asideOf({ kind }: Block, isAtTop: boolean): Aside {
  if (kind !== 'heading') return 'outside';
  return isAtTop ? 'title' : 'section';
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
