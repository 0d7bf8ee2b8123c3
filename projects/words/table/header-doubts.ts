// Whether a first row that no names settle looks more like a header or like the rows below it.
import { excerpt } from '../clean-text';
import { isNumber, isSentence, most, readsAsHint } from '../prose';
import { meaningOf } from './column-names';
import type { Row } from './table';

/** Common over a column, but no sign of which column holds the words. */
const LABEL =
  /^(country|capital|animal|verb|noun|infinitive|singular|plural|synonym|antonym|opposite|kanji|kana|hiragana|katakana|romaji|pinyin|hanzi|source|target|original|foreign|native|key|value|(col|column|field) ?\w?)$/i;

/** Ways in which a column's name may differ from its cells. */
const TRAITS: ((text: string) => boolean)[] = [
  (text) => !isNumber(text),
  (text) => /\p{sc=Latin}/u.test(text),
  (text) => !/\p{sc=Latin}/u.test(text),
  (text) => /^\p{Lu}{3}\P{Ll}*$/u.test(text),
  (text) => /_|:$/.test(text),
];
const isCapitalised = (text: string) => /^\p{Lu}/u.test(text);

const cellsAt = (rows: Row[], column: number) =>
  rows.map(({ cells }) => excerpt(cells[column] ?? '')).filter(Boolean);

function columnsOf(row: Row, body: Row[]) {
  return row.cells
    .map((cell, column) => ({ name: excerpt(cell), below: cellsAt(body, column) }))
    .filter(({ name }) => name);
}

/** It is written unlike the rows below. */
function standsOut(row: Row, body: Row[]): boolean {
  const columns = columnsOf(row, body);
  const differsIn = (trait: (text: string) => boolean) =>
    columns.some(({ name, below }) => below.length > 0 && trait(name) && !below.some(trait));
  const isLabel = (text: string) => !readsAsHint(text);
  return (
    TRAITS.some(differsIn) ||
    (body.length > 2 && differsIn(isLabel)) ||
    (columns.every(({ name }) => isCapitalised(name)) &&
      columns.some(({ below }) => most(below, (text) => /^\p{Ll}/u.test(text))))
  );
}

export function mayBeHeader(row: Row, body: Row[]): boolean {
  const names = row.cells.map((cell) => excerpt(cell)).filter(Boolean);
  if (body.length === 0 || names.some((name) => isNumber(name) || isSentence(name))) return false;
  if (names.some((name) => meaningOf(name) || LABEL.test(name))) return true;
  return body.length > 1 && standsOut(row, body);
}

/** `pista, track` above `pelota, ball`: as a header, it would make hints of a column of words. */
export function onlyLooksLikeHeader(row: Row, body: Row[]): boolean {
  const [first] = columnsOf(row, body);
  if (!first || meaningOf(first.name)?.role !== 'hint') return false;
  return !most(first.below, readsAsHint) && !standsOut(row, body);
}

export function isAboveNumbers(row: Row, body: Row[]): boolean {
  return columnsOf(row, body).some(({ below }) => most(below, isNumber));
}
