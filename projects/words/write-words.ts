import type { Entry } from 'guess-the-word/engine';
import Papa from 'papaparse';
import { withFormulaGuard } from './formula-guard';

/** CSV in which no cell can run as a formula. Its byte-order mark tells Excel that it is UTF-8. */
export function writeCsv(
  rows: readonly (readonly (string | number | null)[])[],
  separator: ',' | ';' = ',',
): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? withFormulaGuard(cell.trim()) : cell)),
  );
  return `\ufeff${Papa.unparse(guarded, { delimiter: separator, quotes: (cell) => typeof cell === 'string' })}\r\n`;
}

/** CSV from which `readWords` gives back the same entries. */
export function writeWords(entries: readonly Entry[]): string {
  return writeCsv([['word', 'hint'], ...entries.map(({ word, hint }) => [word, hint])]);
}
