// Turns a file of any format into rows of clean cells.
import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { chooseLists } from '../formats/json';
import { tableOf } from '../formats/json-table';
import { withoutFormulaGuard } from '../formula-guard';
import { LIMITS } from '../limits';
import type { OpenFile } from '../open-file';
import { columnAsText, chooseGrids } from '../office/read-workbook';
import type { How } from '../reading';
import { refuse } from '../refusal';
import { isFilled, type Row, type Table } from '../table/table';
import { isQuotedWhole, unquote } from '../text/fields';
import { declaredSeparator, linesOf, prepare } from '../text/lines';
import { markdownTable } from '../text/markdown';
import { parseSeparator, SEPARATORS, takeCensus } from '../text/separators';
import { rowsOf } from '../text/text-table';
import { namingOf } from './column-roles';
import { messages as m } from './messages';
import type { RegisterOptions } from './types';

export interface RegisterTable {
  rows: Row[];
  /** Given if the format keeps its columns' names apart from its rows. */
  names?: string[];
  /** Its cells were typed with a comma and a space between them. */
  isTyped?: boolean;
  /** The name of its sheet, where several are read. */
  sheet?: string;
}

const BULLET = /^(?:\d{1,3}[.)]?|[-*•]) +(?=\p{L})/u;

export function tablesOf(
  file: OpenFile,
  options: RegisterOptions,
  found: Collector,
): { tables: RegisterTable[]; how?: Partial<How> } {
  switch (file.format) {
    case 'text':
      return { tables: [textTable(file.text, options)] };
    case 'json': {
      const { chosen, how } = chooseLists(file.json, options, found);
      const tables = chosen.map((list) => ({
        ...cleanTable(tableOf([list], found)),
        ...(chosen.length > 1 && { sheet: list.name }),
      }));
      return { tables, how };
    }
    case 'xlsx':
    case 'ods': {
      const { chosen, how } = chooseGrids(file.sheets, options, found);
      const tables = chosen.map((grid) => ({
        ...cellTable(() => grid.rows(), options),
        ...(chosen.length > 1 && { sheet: grid.name }),
      }));
      return { tables, how };
    }
    case 'docx': {
      const hasTable = file.blocks.some(({ table }) => table);
      const rows = file.blocks.map((block): Row => {
        if (block.kind === 'heading') return { ...block, aside: 'section' };
        return hasTable && !block.table ? { ...block, aside: 'outside' } : block;
      });
      return { tables: [cellTable(() => rows, options)] };
    }
    default:
      refuse('unsupported', m.notARegister);
  }
}

/** One column may be lines of several names, or CSV opened with the wrong separator. */
function cellTable(rows: Table['rows'], options: RegisterOptions): RegisterTable {
  const table = cleanTable({ rows });
  const hasColumns = table.rows.some(({ cells }) => cells.filter(isFilled).length > 1);
  return hasColumns ? table : textTable(columnAsText(rows), options);
}

function textTable(source: string, options: RegisterOptions): RegisterTable {
  const text = prepare(source);
  const named = options.separator ? parseSeparator(options.separator) : declaredSeparator(text);
  const candidates = named ? [named] : SEPARATORS;
  let lines = limited(linesOf(text, candidates));
  const markdown = markdownTable(() => lines);
  if (markdown) return cleanTable(markdown);
  if (lines.every(({ text, aside }) => aside || isQuotedWhole(text))) {
    lines = lines.map((line) => ({ ...line, text: unquote(line.text) }));
  }

  const countOf = (separator: string) => takeCensus(() => lines, [separator]).commonest?.lines ?? 0;
  const usable = candidates.filter((separator) => countOf(separator) > 0);
  const split = (separator: string | null) =>
    cleanTable({ rows: rowsOf(() => lines, separator), textOf: withoutFormulaGuard });
  const hasHeader = (separator: string) =>
    split(separator).rows.some(({ cells }) => cells.filter(namingOf).length > 1);
  const commonest = takeCensus(() => lines, usable).commonest?.separator;
  // A title such as “Teacher: Ms Ruiz” above a plain list makes no columns.
  const isCommon = commonest && (commonest === ',' || countOf(commonest) > lines.length / 3);
  const separator = named ?? usable.find(hasHeader) ?? (isCommon ? commonest : null);
  const isTyped = separator === ',' && !lines.some(({ text }) => /,[^\s,]/.test(text));
  return { ...split(separator), isTyped };
}

function cleanTable({ rows, names, textOf = String }: Table): RegisterTable {
  const clean = (cell: string) => excerpt(textOf(cell)).replace(BULLET, '');
  const all = limited(rows()).map((row) => ({ ...row, cells: row.cells.map(clean) }));
  return { rows: all.filter(({ cells, aside }) => aside || cells.some(isFilled)), names };
}

function limited<Item>(items: Iterable<Item>): Item[] {
  const all: Item[] = [];
  for (const item of items) {
    if (all.push(item) > LIMITS.registerRows) {
      refuse('too-large', m.tooLong({ limit: LIMITS.registerRows }));
    }
  }
  return all;
}
