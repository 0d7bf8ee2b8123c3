import type { Entry } from 'guess-the-word/engine';
import Papa from 'papaparse';
import { withFormulaGuard } from './formula-guard';
import { PICTURE_COLUMN, pictureIn } from './picture';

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

/** CSV from which `readWords` gives back the same entries, and their language. */
export function writeWords(entries: readonly Entry[], language?: string | null): string {
  // An empty cell under “picture” also says that an emoji in the hint is not the picture.
  const width = entries.some(({ hint, picture }) => picture ?? pictureIn(hint)) ? 3 : 2;
  const header = [language ? `word (${language})` : 'word', 'hint', PICTURE_COLUMN];
  const rows = entries.map(({ word, hint, picture }) => [word, hint, picture ?? null]);
  return writeCsv([header, ...rows].map((row) => row.slice(0, width)));
}
