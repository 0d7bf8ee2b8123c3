import { excerpt } from '../clean-text';
import { isSentence, LIST_MARKER, most } from '../prose';
import type { ReadOptions } from '../reading';
import { replaceEvery } from '../replace-every';
import { isSchemeLabel } from '../sections/labels';
import { meaningOf } from '../table/column-names';
import { JUDGED_LENGTH, outsideQuotes, splitFields } from './fields';
import { firstOf, type Lines } from './lines';

const JUDGED_LINES = 100;

/** Whether the file, or each of its sections, is a line of words. */
export function holdsListsOnLines(lines: Lines, separator: string, total: number): boolean {
  if (total === 1) return isListOnOneLine(lines, separator);
  const lists: string[][] = [];
  let [headings, isBelowHeading] = [0, false];
  for (const { text, aside, heading } of lines()) {
    isBelowHeading ||= heading !== undefined;
    if (aside) continue;
    if (isBelowHeading) headings++;
    isBelowHeading = false;
    const fields = splitFields(text.slice(0, 1000), separator).filter((field) => field.trim());
    if (lists.push(fields) === JUDGED_LINES) break;
  }
  const isTyped = most(lists, (fields) => fields.length > 4 && fields[1]!.startsWith(' '));
  const isList = (fields: string[]) =>
    fields.length > 2 && !most(fields, (field) => isSentence(excerpt(field)));
  return (headings === lists.length || (headings > 0 && isTyped)) && most(lists, isList);
}

/** `Week 1: badge, hedge, fudge` on most lines: each becomes a heading and a line of words. */
export function withLabelsApart(lines: Lines): Lines {
  const partsOf = (text: string) => {
    const [whole, label = ''] = /^([^:,\t]{3,60}?)(?::| [-–—] )(?=[^,]+,[^,]+,)/.exec(text) ?? [];
    const name = excerpt(label.replaceAll('*', '').replace(LIST_MARKER, ''));
    return whole && isSchemeLabel(name) ? { name, words: text.slice(whole.length) } : undefined;
  };
  if (!most(firstOf(lines(), JUDGED_LINES), ({ text }) => !!partsOf(text))) return lines;
  return function* () {
    for (const line of lines()) {
      const parts = line.aside ? undefined : partsOf(line.text);
      if (parts)
        yield { ...line, aside: 'section', heading: { text: parts.name, level: Infinity } };
      yield parts ? { ...line, text: parts.words.replace(/^\*+|\.$/g, '') } : line;
    }
  };
}

/** Three or more fields, none of them a sentence, that are not a header without its rows. */
function isListOnOneLine(lines: Lines, separator: string): boolean {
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
