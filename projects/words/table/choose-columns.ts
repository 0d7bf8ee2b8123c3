import { hasLetter } from 'guess-the-word/engine';
import { excerpt } from '../clean-text';
import { isPicture, PICTURE_COLUMN } from '../picture';
import { endsAsSentence, isNumber, most, readsAsHint, usesWord } from '../prose';
import type { Column, ReadOptions } from '../reading';
import { foldName, meaningOf, type Meaning } from './column-names';
import type { Table } from './table';

export interface Choice {
  word: Column;
  hint?: Column;
  example?: Column;
  picture?: Column;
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
const repeats = ({ samples }: Column) => new Set(samples).size <= samples.length / 2;
const meaning = ({ name }: Column) => (name === null ? undefined : meaningOf(name));

function named(columns: Column[], role: Meaning['role']): Column | undefined {
  return columns
    .filter((column) => meaning(column)?.role === role)
    .sort((one, other) => meaning(one)!.rank - meaning(other)!.rank)[0];
}

/** A card's field that tells how its word is said or inflected, and not what it means. */
const isReading = ({ name }: Column) =>
  /reading|pinyin|kana|romaji|ipa|pronunc|phonetic|transcri|plural|gender|article|speech/i.test(
    name ?? '',
  );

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
  firstRows: string[][],
  options: ReadOptions,
): Choice {
  const full = (some: Column[]) => some.filter((column) => !sparse.has(column));
  const { wordColumn } = options;
  const hintColumn = options.layout === 'plain' ? 0 : options.hintColumn;
  const free = columns.filter(({ number }) => !table.reserved?.includes(number - 1));
  const chosenHint = hintColumn ? columns[hintColumn - 1] : undefined;
  const forWord = free.filter(
    (column) => column !== chosenHint && column.number !== options.exampleColumn,
  );
  const unnamed = forWord.filter((column) => !/hint|example/.test(meaning(column)?.role ?? ''));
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

  const textAt = (cells: string[], number: number) =>
    excerpt((table.textOf ?? String)(cells[number - 1] ?? ''));
  const mostly = ({ number }: Column, test: (text: string, word: string) => boolean) =>
    most(
      firstRows.filter((cells) => cells[number - 1]?.trim()),
      (cells) => test(textAt(cells, number), textAt(cells, word.number)),
    );
  const rest = free.filter((column) => column !== word);
  // The word again, without its stress marks or its sound, is a hint only where there is no other.
  const isCopy = (column: Column) =>
    !meaning(column) && mostly(column, (text, word) => foldName(text) === foldName(word));
  const beside = rest.length > 1 ? rest.filter((column) => !isCopy(column)) : rest;
  const sentences =
    options.exampleColumn === undefined
      ? (named(beside.filter(holdsLetters), 'example') ??
        beside.find((one) => !meaning(one) && holdsSentences(one) && mostly(one, usesWord)))
      : columns[options.exampleColumn - 1];
  const others = beside.filter((column) => column !== sentences);
  const hintAmong = (some: Column[]) =>
    (table.isCards
      ? some.find((one) => one.number > word.number && one.samples.length > 0 && !isReading(one))
      : undefined) ??
    wordy(some)[0] ??
    some.find(holdsText);
  // Beside a lone word column, a few hints are still hints. Among several, they are rather notes.
  const used = others.filter(({ samples }) => samples.length > 0);
  const takesSparse = table.names || (used.length === 1 && meaning(used[0]!)?.role !== 'other');
  const likely =
    named(full(others), 'hint') ??
    named(others, 'hint') ??
    named(full(others), 'language') ??
    hintAmong(full(others)) ??
    (takesSparse ? hintAmong(others) : undefined);
  // A translation is the better hint, but a sentence is better than none, or than a part of speech.
  const isPoor =
    !likely ||
    meaning(likely)?.role === 'other' ||
    !holdsWords(likely) ||
    (!meaning(likely) && repeats(likely));
  const takesSentence = isPoor && !options.exampleColumn && !options.swap;
  const hint = hintColumn === undefined ? (takesSentence && sentences) || likely : chosenHint;
  const isExample =
    sentences !== hint && sentences !== word && !options.swap && (hint || options.exampleColumn);
  const picture =
    others.find(({ name, samples }) => name === PICTURE_COLUMN && samples.every(isPicture)) ??
    others.find(({ samples }) => most(samples, isPicture));
  return {
    word,
    hint: hint === word ? undefined : hint,
    example: isExample ? sentences : undefined,
    picture,
    isHintFirst,
  };
}
