// Reads the pupils of a class register, from the same formats as word files.
import { hasLetter, type Message } from 'guess-the-word/engine';
import { Collector, reasonFor } from '../collector';
import { LIMITS } from '../limits';
import { openFile, type Source } from '../open-file';
import type { Column, ReadError } from '../reading';
import { Refusal, refuse } from '../refusal';
import { requireSheets } from '../sections/choose';
import { groupIn } from '../sections/labels';
import { messages as tableMessages } from '../table/messages';
import { isFilled, type Row } from '../table/table';
import { findColumns, findTop, type RegisterColumns } from './layout';
import { messages as m } from './messages';
import { tablesOf, type RegisterTable } from './tables';
import type { Register, RegisterOptions, RegisterPupil } from './types';

const ADULT =
  'teacher|editingteacher|instructor|professor|professora|profesora?|professeur|enseignante?|lehrer|lehrerin|lehrkraft|docente|maestr[oa]|tutor|staff|aide|ta|admin|administrator|manager|observer|designer|proctor|principal|guardian|parent|relative|вчитель|учитель|معلم|معلمة';
const ADULT_ROLE = new RegExp(`^(?:class |teaching )?(?:${ADULT}|assistant)(?:enrollment)?$`, 'iu');
/** “Mrs Ruiz”, “Teacher: Ana Ruiz” or “Ana Ruiz (teacher)”. */
const ADULT_NAME = new RegExp(
  String.raw`^(?:mrs?|ms|miss|dr|mme|mlle|frau|herr|sra?|prof)\.? |^(?:class )?(?:${ADULT}) ?:|\((?:${ADULT})\)$`,
  'iu',
);
const HAS_LEFT = /^(tobedeleted|deleted|inactive|withdrawn|left|leaver|dropped)$/i;
/** The rows that a markbook adds, and Canvas's test student. */
const NO_PUPIL =
  /^(?:points possible|manual posting|muted|test student|student test|out of|(?:class |overall )?(?:total|average|mean|median|count)|maximum|max(?:imum)? (?:points|marks?|score))(?:$|[ :]+\P{L}*$)/iu;
/** Written with the surname first, and no space. */
const EAST_ASIAN = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}々]+$/u;

/** Reads a class register of any kind. A bad file does not throw. */
export async function readRegister(
  source: Source,
  options: RegisterOptions = {},
): Promise<Register | ReadError> {
  try {
    const found = new Collector();
    const { tables, how } = tablesOf(await openFile(source, options), options, found);
    requireSheets(how?.sheets ?? [], options);
    const readings = tables.map((table) => readPupils(table, options));
    const pupils = readings.flatMap((reading) => reading.pupils);
    if (pupils.length === 0) refuse('no-entries', m.noPupils);
    return {
      ok: true,
      ...readings[0]!,
      pupils,
      skipped: readings.flatMap(({ skipped }) => skipped),
      sheets: how?.sheets ?? [],
      sheetsRead: how?.sheetsRead ?? [],
      noteTexts: [...found.notes, ...noteNamesakes(pupils)],
    };
  } catch (error) {
    if (error instanceof Refusal) return error.error;
    throw error;
  }
}

function readPupils(table: RegisterTable, options: RegisterOptions) {
  const { header, firstLine } = findTop(table, options.header);
  const names = table.names ?? header?.cells ?? [];
  const isHeader = ({ cells }: Row) => header && cells.join() === header.cells.join();
  const isBody = (row: Row) => !row.aside && row.line >= firstLine && !isHeader(row);
  const body = table.rows.filter((row) => isBody(row) && !groupHeadedBy(row));
  const columns = columnsOf(names, body);
  const chosen = withOptions(findColumns(names, body, table.isTyped), options, columns.length);
  // Under a header of one column, a comma is the name's own.
  const isOneColumn = header?.cells.length === 1 && !options.nameColumns;

  const pupils: RegisterPupil[] = [];
  const skipped: Register['skipped'] = [];
  const seen = new Set<string>();
  let heading = table.sheet ?? null;
  for (const row of table.rows) {
    const { line, cells, aside } = row;
    const group = groupHeadedBy(row);
    if (group || !isBody(row)) {
      if (options.groupColumn !== 0) heading = group ?? heading;
      const code = group ? 'section' : (aside ?? (isHeader(row) ? 'header' : undefined));
      skipped.push({ line, text: code ? reasonFor(code) : m.title });
      continue;
    }
    const cellAt = (column = -1) => cells[column] || null;
    for (const name of isOneColumn ? [nameOf([cells.join(', ')])] : namesIn(cells, chosen)) {
      const pupil = { name, group: cellAt(chosen.group) ?? heading, schoolId: cellAt(chosen.id) };
      const key = `${pupil.schoolId}\n${name}`;
      const isRepeat = pupil.schoolId !== null && seen.has(key);
      const fault = faultOf(name, cells, chosen) ?? (isRepeat ? m.repeat({ name }) : undefined);
      if (fault) skipped.push({ line, text: fault });
      else pupils.push(pupil);
      seen.add(key);
    }
  }
  return {
    pupils,
    skipped,
    columns,
    nameColumns: chosen.name.map((column) => column + 1),
    groupColumn: (chosen.group ?? -1) + 1,
    idColumn: (chosen.id ?? -1) + 1,
    header: header !== undefined,
  };
}

/** A line such as “Red group”, above that group's pupils. */
function groupHeadedBy({ cells, heading }: Row): string | undefined {
  const [text = heading?.text, more] = cells.filter(isFilled);
  return text && !more ? groupIn(text) : undefined;
}

function columnsOf(names: string[], body: Row[]): Column[] {
  const length = Math.max(names.length, ...body.map(({ cells }) => cells.length));
  return Array.from({ length }, (_, at) => ({
    number: at + 1,
    name: names[at] || null,
    samples: body.flatMap(({ cells }) => cells[at] || []).slice(0, 3),
  }));
}

function withOptions(found: RegisterColumns, options: RegisterOptions, count: number) {
  const indexOf = (number: number) => {
    if (Number.isInteger(number) && number >= 1 && number <= count) return number - 1;
    refuse('bad-option', tableMessages.noColumn({ number, count }));
  };
  const name = options.nameColumns?.map(indexOf) ?? found.name;
  const choose = (number: number | undefined, usual = -1) => {
    if (number !== undefined) return number === 0 ? undefined : indexOf(number);
    return usual < 0 || name.includes(usual) ? undefined : usual;
  };
  const group = choose(options.groupColumn, found.group);
  return { ...found, name, group, id: choose(options.idColumn, found.id) };
}

function namesIn(cells: string[], { name }: RegisterColumns): string[] {
  if (name.length === 0) return cells.filter(isFilled).map((cell) => nameOf([cell]));
  return [nameOf(name.map((column) => cells[column] ?? '').filter(isFilled))];
}

/** With the given name first, as a teacher would say it. */
function nameOf(parts: string[]): string {
  if (parts.length > 1) {
    const isEastAsian = parts.every((part) => EAST_ASIAN.test(part));
    return isEastAsian ? parts.toReversed().join('') : parts.join(' ');
  }
  const [family, given, ...more] = (parts[0] ?? '').split(/ ?, ?/).filter(isFilled);
  if (!given || /^([js]r\.?|i{2,3}|iv)$/i.test(given)) return [family, given].join(' ').trim();
  return [given, family, ...more].join(' ');
}

function faultOf(name: string, cells: string[], columns: RegisterColumns): Message | undefined {
  if (name === '') return m.noName;
  if (name.length > LIMITS.nameCharacters) return m.longName({ limit: LIMITS.nameCharacters });
  // Without a column of roles, any cell may say so, but “Ta” is also a name.
  const roles =
    columns.role === undefined
      ? cells.filter((cell) => cell.length > 4 && columns.name.length > 0 && !name.includes(cell))
      : [cells[columns.role] ?? ''];
  if (ADULT_NAME.test(name) || roles.some((role) => ADULT_ROLE.test(role))) {
    return m.adult({ name });
  }
  if (!hasLetter(name) || /[@:]/.test(name) || NO_PUPIL.test(name)) return m.notAName({ name });
  return HAS_LEFT.test(cells[columns.status ?? -1] ?? '') ? m.left({ name }) : undefined;
}

function noteNamesakes(pupils: RegisterPupil[]): Message[] {
  const seen = new Set<string>();
  const twice = pupils.filter(({ name }) => seen.size === seen.add(name.toLowerCase()).size);
  const names = [...new Set(twice.map(({ name }) => name))].slice(0, 10);
  return names.length > 0 ? [m.namesakes({ names })] : [];
}
