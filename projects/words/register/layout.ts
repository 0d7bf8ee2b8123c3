// Finds a register's header, and the columns of its names, groups and IDs.
import { hasLetter } from 'guess-the-word/engine';
import { most } from '../prose';
import { isColour } from '../sections/labels';
import { countDistinct, isFilled, type Row } from '../table/table';
import { isName, namingOf, type Role } from './column-roles';
import type { RegisterTable } from './tables';

/** Columns count from 0. */
export interface RegisterColumns {
  /** None if every cell is a name. */
  name: number[];
  group?: number;
  id?: number;
  role?: number;
  status?: number;
}

const JUDGED_ROWS = 12;
const TITLE =
  /\d|:|(?<!\p{L})(class|classe|klasse|clase|turma|register|roster|list|liste|lista|term|school|year|grade|pupils|students|attendance|клас|класс|список)(?!\p{L})/iu;
const SEX = /^(\p{L}|male|female|boy|girl)$/iu;

const filled = ({ cells }: Row) => cells.filter(isFilled);
const cellsAt = (rows: Row[], column: number) =>
  rows.map(({ cells }) => cells[column] ?? '').filter(isFilled);
const hasSpace = (cell: string) => cell.includes(' ');
/** Not a number, a date, a code or an address. */
const mayBeName = (cell: string) => hasLetter(cell) && !/[\d@_]|^(true|false)$/i.test(cell);

/** The header, if there is one, and the line above which all else is a title. */
export function findTop(
  { rows: all, names }: RegisterTable,
  hasHeader: boolean | undefined,
): { header?: Row; firstLine: number } {
  if (names) return { firstLine: 0 };
  const rows = all.filter(({ aside }) => !aside);
  const widths = rows.map((row) => filled(row).length).sort((one, other) => one - other);
  const usual = widths[Math.floor(widths.length / 2)] ?? 0;
  const isTitle = (row: Row, at: number) => {
    const cells = filled(row);
    const isApart = at === 0 && rows.length > 2 && gapAfter(rows, 0) > gapAfter(rows, 1);
    if (cells.length === 1) return TITLE.test(cells[0]!) || usual > 2 || isApart;
    return TITLE.test(cells[0]!) && hasSpace(cells[0]!) && (cells.length !== usual || isApart);
  };
  const first = Math.max(
    rows.findIndex((row, at) => !isTitle(row, at)),
    0,
  );

  const known = (row: Row) => filled(row).filter(namingOf).length;
  const [named] = rows
    .slice(0, JUDGED_ROWS)
    .filter((row, at) =>
      at > first + 1 ? known(row) > 1 : known(row) > 1 || row.cells.map(namingOf).some(isName),
    )
    .sort((one, other) => known(other) - known(one) || other.line - one.line);
  const top = rows[first];
  const isHeader = hasHeader ?? (top && standsOut(top, rows.slice(first + 1)));
  const header = hasHeader === false ? undefined : (named ?? (isHeader ? top : undefined));
  return { header, firstLine: (header ?? top)?.line ?? 0 };
}

const gapAfter = (rows: Row[], at: number) => rows[at + 1]!.line - rows[at]!.line;

/** A header in a language that is not listed: words, above numbers, addresses or whole names. */
function standsOut({ cells }: Row, body: Row[]): boolean {
  if (cells.some((cell) => /[\d@]/.test(cell))) return false;
  return cells.some((cell, column) => {
    const below = cellsAt(body, column);
    if (!isFilled(cell) || below.length < 2) return false;
    const isAboveWholeNames = cells.length > 1 && !hasSpace(cell) && below.every(hasSpace);
    return !below.some(mayBeName) || (isAboveWholeNames && !cells.some(hasSpace));
  });
}

/** What the header says comes first, then what the cells look like. */
export function findColumns(names: string[], body: Row[], isTyped = false): RegisterColumns {
  const namings = names.map(namingOf);
  const named = (role: Role) =>
    names
      .map((_, column) => column)
      .filter((column) => namings[column]?.role === role && cellsAt(body, column).length > 0)
      .sort((one, other) => namings[one]!.rank - namings[other]!.rank);
  const shown = namedNames(named, body);
  const guessed = shown.length > 0 ? undefined : guessColumns(names, body, isTyped);
  const splitsClass = (column: number) => countDistinct(cellsAt(body, column)) > 1;
  return {
    name: guessed?.name ?? shown,
    group: named('group')[0] ?? named('class').find(splitsClass) ?? guessed?.group,
    id: named('id')[0] ?? guessed?.id,
    role: named('role')[0],
    status: named('status')[0],
  };
}

function namedNames(named: (role: Role) => number[], body: Row[]): number[] {
  const [[given], [family]] = [named('given'), named('family')];
  const whole = [...named('name'), ...named('pupil')].find((column) =>
    most(cellsAt(body, column), mayBeName),
  );
  const half = given ?? family;
  const holdsHalf =
    whole !== undefined &&
    half !== undefined &&
    most(body, ({ cells }) => hasSpace(cells[whole] ?? '') && cells[whole]!.includes(cells[half]!));
  if (holdsHalf && (given === undefined || family === undefined)) return [whole];
  return [...new Set([given ?? whole, family ?? whole])].filter((column) => column !== undefined);
}

function guessColumns(names: string[], body: Row[], isTyped: boolean): RegisterColumns {
  if (names.length === 0 && isListOfNames(body, isTyped)) return { name: [] };
  const width = Math.max(0, ...body.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, at) => ({ at, cells: cellsAt(body, at) }))
    .filter(({ cells }) => cells.length > body.length / 2)
    .filter(({ at, cells }) => !namingOf(names[at] ?? '') && !most(cells, (one) => SEX.test(one)));
  const repeats = (cells: string[]) =>
    countDistinct(cells) <= cells.length * 0.7 || cells.every(isColour);
  const wordy = columns.filter(({ cells }) => most(cells, mayBeName));
  const [first = wordy[0], second] = wordy.filter(({ cells }) => !repeats(cells));
  if (!first) return { name: [0] };

  const isHalf = second?.at === first.at + 1 && (isTyped || !most(first.cells, hasSpace));
  // Typed with a comma, it is “Surname, Given”.
  const name = !isHalf ? [first.at] : isTyped ? [second.at, first.at] : [first.at, second.at];
  const others = columns.filter(({ at }) => !name.includes(at));
  const isGroup = (cells: string[]) =>
    countDistinct(cells) > 1 && repeats(cells) && most(cells, hasLetter);
  const isId = (cells: string[]) =>
    countDistinct(cells) === cells.length && cells.every((cell) => /^\w*\d{3}\w*$/.test(cell));
  return {
    name,
    group: others.find(({ cells }) => isGroup(cells))?.at,
    id: others.find(({ cells }) => isId(cells))?.at,
  };
}

/** `Ana, Ben, Cai` on one line or several, rather than a row for each pupil. */
function isListOfNames(body: Row[], isTyped: boolean): boolean {
  const cells = body.flatMap(filled);
  const width = Math.max(0, ...body.map((row) => filled(row).length));
  if (width < 2 || !cells.every(mayBeName) || countDistinct(cells) < cells.length * 0.85)
    return false;
  if (width === 2) return cells.every(hasSpace);
  const isData = (cell: string) => SEX.test(cell) || isColour(cell);
  return !cells.some(isData) && (isTyped || body.length === 1 || most(cells, hasSpace));
}
