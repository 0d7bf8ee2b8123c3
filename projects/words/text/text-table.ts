import { most } from '../prose';
import type { ReadOptions } from '../reading';
import { hasWeekColumns } from '../sections/week-columns';
import { lastColumnOf, MOST_COLUMNS, type Row, type Table } from '../table/table';
import { findHeader } from '../table/header';
import { withoutFormulaGuard } from '../formula-guard';
import { splitFields } from './fields';
import { firstOf, type Lines } from './lines';

export function rowsOf(lines: Lines, separator: string | null, limit = MOST_COLUMNS) {
  return function* (): Generator<Row> {
    for (const { line, text, aside, heading, example } of lines()) {
      // No line holds a NUL, so without a separator each is one cell.
      const cells = aside ? [] : splitFields(text, separator ?? '\0', limit);
      yield { line, aside, heading, example, cells };
    }
  };
}

export function textTable(lines: Lines, separator: string | null, options: ReadOptions): Table {
  const table = { rows: rowsOf(lines, separator), joiner: separator, textOf: withoutFormulaGuard };
  if (separator !== ',' || lastColumnOf(options) > 2 || !isTyped(lines)) return table;
  const hasHeader = findHeader(table, options).header ?? hasWeekColumns(table.rows);
  return hasHeader ? table : { ...table, rows: rowsOf(lines, ',', 2) };
}

/** People type a space after the comma, and programs do not. Further commas are the hint's own. */
function isTyped(lines: Lines): boolean {
  const rows = firstOf(rowsOf(lines, ',', 2)(), 200).filter(({ cells }) => cells[1]?.trim());
  return most(rows, ({ cells }) => cells[1]!.startsWith(' '));
}
