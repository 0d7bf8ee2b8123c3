import { excerpt } from '../clean-text';
import { endsAsSentence, isNumber, isSentence, most } from '../prose';
import type { ReadOptions } from '../reading';
import { headingPeriod, periodNamed } from '../sections/labels';
import { firstOf } from '../text/lines';
import { meaningOf } from './column-names';
import { isAboveNumbers, mayBeHeader, onlyLooksLikeHeader } from './header-doubts';
import { isFilled, type Row, type Table } from './table';

export interface Top {
  header?: Row;
  /** The line where the entries begin. Rows above it are the header and titles. */
  firstLine: number;
  /** A row that may be something other than what it was taken for. */
  doubt?: { line: number; mayBe: 'header' | 'title' | 'word' | 'entry' };
}

const JUDGED_ROWS = 40;
const TITLE_TRAITS = [/^\p{Lu}/u, /^\p{Lu}.* /u, /:$/];

/** It holds no number or sentence, and names a column or languages. */
export function namesColumns(cells: string[]): boolean {
  return namingOf(cells) !== 'none';
}

/** One name alone, such as “pista”, may also be a word of the list. */
function namingOf(cells: string[]): 'several' | 'one' | 'none' {
  const names = cells.filter(isFilled).map((cell) => excerpt(cell));
  if (names.some((name) => isNumber(name) || (name.includes(' ') && endsAsSentence(name)))) {
    return 'none';
  }
  const known = names.flatMap((name) => meaningOf(name) ?? []);
  const roles = new Set(known.map(({ role }) => role));
  const languages = new Set(known.flatMap(({ language }) => language ?? []));
  // “question, pregunta” and “French, français” are entries: each says one thing twice.
  if (roles.size > 1 || languages.size > 1) return 'several';
  return known.some(({ isWeak }) => !isWeak) && !names.some(isSentence) ? 'one' : 'none';
}

const filledCells = ({ cells }: Row) => cells.filter(isFilled).length;

/** “Week” above `1` or “Week 1”, whatever the other columns are called. */
function isAboveWeeks({ cells }: Row, below: Row | undefined): boolean {
  const week = excerpt(below?.cells[cells.findIndex((cell) => periodNamed(excerpt(cell)))] ?? '');
  return isNumber(week) || headingPeriod(week) !== undefined;
}

export function findHeader(table: Table, options: ReadOptions): Top {
  if (table.names || options.header === false) return { firstLine: 0 };
  if (table.header) return { header: table.header, firstLine: table.header.line + 1 };
  const rows = firstOf(table.rows(), JUDGED_ROWS).filter(filledCells);
  const widths = rows.map(filledCells).sort((one, other) => one - other);
  const usual = widths[Math.floor((widths.length - 1) / 2)] ?? 0;
  const least = Math.min(2, widths.at(-1) ?? 0);

  const full = rows.findIndex((row) => filledCells(row) >= Math.max(usual, least));
  if (full < 0) return { firstLine: 0 };
  const named = rows.findIndex(
    (row, at) =>
      filledCells(row) >= least && (namesColumns(row.cells) || isAboveWeeks(row, rows[at + 1])),
  );
  // A header may leave a column unnamed, and so come before the first full row.
  const isNamed = named >= 0 && named <= full + (options.header ? 3 : 0);
  if (isNamed || options.header) {
    const header = rows[isNamed ? named : full]!;
    const top = { header, firstLine: header.line + 1 };
    return options.header ? top : withDoubt(top, rows.slice(named + 1));
  }
  if (named >= 0 && named <= full + 3) {
    return { firstLine: 0, doubt: { line: rows[named]!.line, mayBe: 'header' } };
  }
  const top = findTitles(rows);
  if (top.doubt || !mayBeHeader(rows[full]!, rows.slice(full + 1))) return top;
  return { ...top, doubt: { line: rows[full]!.line, mayBe: 'header' } };
}

function withDoubt(top: Top & { header: Row }, body: Row[]): Top {
  const { header } = top;
  const isSure = namingOf(header.cells) === 'several' || filledCells(header) === 1;
  if (isSure || isAboveNumbers(header, body) || isAboveWeeks(header, body[0])) return top;
  return onlyLooksLikeHeader(header, body)
    ? { firstLine: 0, doubt: { line: header.line, mayBe: 'header' } }
    : { ...top, doubt: { line: header.line, mayBe: 'entry' } };
}

/**
 * Without a header, lone cells above rows that are all full may be titles or words without a hint.
 * They are titles if a blank row sets them apart, or if they are written unlike the words.
 */
function findTitles(rows: Row[]): Top {
  const start = rows.findIndex((row) => filledCells(row) > 1);
  const body = rows.slice(start);
  if (start < 1 || body.length < 2 || body.some((row) => filledCells(row) < 2)) {
    return { firstLine: 0 };
  }
  const gapAbove = (index: number) => rows[index]!.line - rows[index - 1]!.line;
  const textOf = ({ cells }: Row) => excerpt(cells.find(isFilled)!);
  const standsOut = (row: Row) =>
    TITLE_TRAITS.some(
      (trait) => trait.test(textOf(row)) && !most(body, (other) => trait.test(textOf(other))),
    );
  const areTitles = gapAbove(start) > gapAbove(start + 1) || rows.slice(0, start).every(standsOut);
  return {
    firstLine: areTitles ? body[0]!.line : 0,
    doubt: { line: rows[0]!.line, mayBe: areTitles ? 'word' : 'title' },
  };
}
