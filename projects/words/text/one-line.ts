import { excerpt } from '../clean-text';
import { isSentence, most } from '../prose';
import type { ReadOptions } from '../reading';
import { replaceEvery } from '../replace-every';
import { meaningOf } from '../table/column-names';
import { JUDGED_LENGTH, outsideQuotes, splitFields } from './fields';
import { firstOf, type Lines } from './lines';

/** Three or more fields, none of them a sentence, that are not a header without its rows. */
export function isListOnOneLine(lines: Lines, separator: string): boolean {
  const line = firstOf(lines(), 1)[0]!.text.slice(0, JUDGED_LENGTH);
  const fields = splitFields(line, separator).filter((field) => field.trim() !== '');
  const roles = fields.slice(0, 20).map((field) => meaningOf(excerpt(field))?.role);
  if (roles.includes('word') && roles.includes('hint') && most(roles, Boolean)) return false;
  return fields.length >= 3 && !fields.some((field) => isSentence(excerpt(field)));
}

/** Not a semicolon before a space, which is a definition's own. */
const BETWEEN_CARDS = /;(?! )/;

/** Quizlet can put a whole set on one line, with semicolons between its cards: `a,b;c,d`. */
export function rowSeparatorOf(
  text: string,
  candidates: readonly string[],
  { layout }: ReadOptions,
): string | null {
  const line = text.trim();
  const separator = candidates.find((candidate) => candidate !== ';');
  if (!separator || line.includes('\n') || (layout && layout !== 'table')) return null;
  const rows = outsideQuotes(line.slice(0, JUDGED_LENGTH), [';', separator])
    .split(BETWEEN_CARDS)
    .filter(Boolean);
  const isCard = (row: string) => row.includes(separator);
  return rows.length > 1 && isCard(rows[0]!) && most(rows, isCard) ? ';' : null;
}

/** Puts each row on a line of its own, so that rows are then numbered as lines are. */
export function withRowsAsLines(text: string, rowSeparator: string): string {
  const rows = text.split(rowSeparator === ';' ? BETWEEN_CARDS : rowSeparator);
  return rows.map((row) => (row.includes('\n') ? replaceEvery(row, '\n', ' ') : row)).join('\n');
}
