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

/** CSV from which `readWords` gives back the same entries, and their languages. */
export function writeWords(
  entries: readonly Entry[],
  language?: string | null,
  hintLanguage?: string | null,
): string {
  const named = (name: string, code?: string | null) => (code ? `${name} (${code})` : name);
  // An empty cell under “picture” also says that an emoji in the hint is not the picture.
  const hasPictures = entries.some(({ hint, picture }) => picture ?? pictureIn(hint));
  const isWritten = [true, true, hasPictures, entries.some(({ example }) => example)];
  const header = [named('word', language), named('hint', hintLanguage), PICTURE_COLUMN, 'example'];
  const rows = entries.map((one) => [one.word, one.hint, one.picture ?? null, one.example ?? null]);
  return writeCsv([header, ...rows].map((row) => row.filter((_, at) => isWritten[at])));
}
