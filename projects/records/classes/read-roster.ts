import { cleanText } from 'guess-the-word/words';
import Papa from 'papaparse';
import { MAX_NAME_LENGTH } from '../links/sent-fields';
import { nameKey } from './names';

export const MAX_ROSTER = 300;

/** What registers call their columns of names, in the languages of the interface. */
const NAME_HEADINGS = new Set(
  [
    'name,names,full name,first name,last name,given name,family name,forename,surname',
    'pupil,pupils,pupil name,student,students,student name',
    'nombre,apellido,apellidos,alumno,alumna,estudiante,nom,prénom,élève,nom prénom',
    'vorname,nachname,schüler,nome,sobrenome,apelido,aluno',
    'прізвище,ім’я,учень,піб,الاسم,اللقب,اسم الطالب',
  ]
    .flatMap((line) => line.split(','))
    .map(nameKey),
);
const NUMBERING = /^(?:\d+[.)]?|[-*•])\s+/;
/** Such as an id, a date of birth, a form or an address. */
const OTHER_DATA = /[\d@]|^\P{L}*$/u;

const isHeading = (cell: string) => NAME_HEADINGS.has(nameKey(cell));

/** The names in what was pasted from a register: a list, or a table with other columns too. */
export function readRoster(text: string): string[] {
  const rows = rowsOf(text);
  const header = rows[0]?.some(isHeading) ? rows.shift()! : undefined;
  return rows
    .map((cells) => nameCellsOf(cells, header).join(' '))
    .map((name) => [...name].slice(0, MAX_NAME_LENGTH).join('').trim())
    .filter((name) => /\p{L}/u.test(name));
}

function rowsOf(text: string): string[][] {
  const delimiter = ['\t', ';'].find((sign) => text.includes(sign)) ?? ',';
  const rows = text
    .split(/[\r\n]+/)
    .map((line) => Papa.parse<string[]>(line, { delimiter }).data[0] ?? [])
    .map((cells) => cells.map((cell) => cleanText(cell).replace(NUMBERING, '')))
    .filter((cells) => cells.some(Boolean));
  // Two cells on their own are `Surname, Name`.
  const isOneLineOfNames = rows.length === 1 && rows[0]!.length > 2 && delimiter !== '\t';
  return isOneLineOfNames ? rows[0]!.map((name) => [name]) : rows;
}

function nameCellsOf(cells: string[], header: string[] | undefined): string[] {
  if (cells.length === 1 || header?.length === 1) return cells;
  if (header) return cells.filter((_, at) => isHeading(header[at] ?? ''));
  return cells.filter((cell) => !OTHER_DATA.test(cell)).slice(0, 2);
}
