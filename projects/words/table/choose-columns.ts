import { hasLetter } from 'guess-the-word/engine';
import { isPicture, PICTURE_COLUMN } from '../picture';
import { endsAsSentence, isNumber, most, readsAsHint } from '../prose';
import type { Column, ReadOptions } from '../reading';
import { meaningOf, type Meaning } from './column-names';
import type { Table } from './table';

export interface Choice {
  word: Column;
  hint: Column | undefined;
  picture: Column | undefined;
  /** The first column was passed over, as it holds sentences. */
  isHintFirst: boolean;
}

/** Such as `A12`, `item_7`, a hash or a web address. */
const isCode = (text: string) =>
  !text.includes(' ') && /^(?=.*\d)(?:\P{Ll}+|[\da-f-]{8,})$|[-_]\d+$|:\/\//u.test(text);
const holdsLetters = ({ samples }: Column) => most(samples, hasLetter);
const holdsWords = ({ samples }: Column) =>
  most(samples, (text) => hasLetter(text) && !isCode(text));
const holdsText = ({ samples }: Column) => samples.some((text) => !isNumber(text));
const holdsSentences = ({ samples }: Column) =>
  most(samples, (text) => text.includes(' ') && endsAsSentence(text));
const meaning = ({ name }: Column) => (name === null ? undefined : meaningOf(name));

function named(columns: Column[], role: Meaning['role']): Column | undefined {
  return columns
    .filter((column) => meaning(column)?.role === role)
    .sort((one, other) => meaning(one)!.rank - meaning(other)!.rank)[0];
}

/** Columns of words, from the left. One named “unit” or “notes” comes after the others. */
function wordy(columns: Column[]): Column[] {
  const isOther = (column: Column) => Number(meaning(column)?.role === 'other');
  return columns.filter(holdsWords).sort((one, other) => isOther(one) - isOther(other));
}

/** The user's choice comes first, then what the header says, then what the cells look like. */
export function chooseColumns(
  columns: Column[],
  sparse: Set<Column>,
  table: Table,
  options: ReadOptions,
): Choice {
  const full = (some: Column[]) => some.filter((column) => !sparse.has(column));
  const { wordColumn } = options;
  const hintColumn = options.layout === 'plain' ? 0 : options.hintColumn;
  const free = columns.filter(
    ({ number }) => !table.reserved?.includes(number - 1) && number - 1 !== table.category,
  );
  const chosenHint = hintColumn ? columns[hintColumn - 1] : undefined;
  const forWord = free.filter((column) => column !== chosenHint);
  const unnamed = forWord.filter((column) => meaning(column)?.role !== 'hint');
  const notHints = full(unnamed).some(holdsWords) ? full(unnamed) : unnamed;

  let word = wordColumn ? columns[wordColumn - 1] : named(forWord, 'word');
  let isHintFirst = false;
  if (!word) {
    // `H2O` is a code only where there are words and hints beside it.
    const isSpare = wordy(forWord).length > 1 || notHints.some(({ name }) => name);
    const [first, second] = isSpare ? wordy(notHints) : notHints.filter(holdsLetters);
    isHintFirst =
      !!second && !first!.name && holdsSentences(first!) && !most(second.samples, readsAsHint);
    word = (isHintFirst ? second : first) ?? notHints.find(holdsText) ?? forWord[0] ?? columns[0]!;
  }

  const others = free.filter((column) => column !== word);
  const hintAmong = (some: Column[]) =>
    (table.isCards
      ? some.find(({ number, samples }) => number > word.number && samples.length > 0)
      : undefined) ??
    wordy(some)[0] ??
    some.find(holdsText);
  // Beside a lone word column, a few hints are still hints. Among several, they are rather notes.
  const used = others.filter(({ samples }) => samples.length > 0);
  const takesSparse = table.names || (used.length === 1 && meaning(used[0]!)?.role !== 'other');
  const likely =
    named(full(others), 'hint') ??
    named(others, 'hint') ??
    hintAmong(full(others)) ??
    (takesSparse ? hintAmong(others) : undefined) ??
    (table.category ? columns[table.category] : undefined);
  const hint = hintColumn === undefined ? likely : chosenHint;
  const picture =
    others.find(({ name, samples }) => name === PICTURE_COLUMN && samples.every(isPicture)) ??
    others.find(({ samples }) => most(samples, isPicture));
  return { word, hint: hint === word ? undefined : hint, picture, isHintFirst };
}
