import type { Aside, ReadOptions } from '../reading';

/** Cells beyond this many are not told apart. */
export const MOST_COLUMNS = 256;

export interface Heading {
  text: string;
  /** From 1. A heading holds those of a higher level that follow it. */
  level: number;
}

/** Where a row belongs, such as “Week 1” and “Red”. */
export interface Place {
  labels: string[];
  /** The group of pupils that it is for. */
  group?: string;
}

export interface Row {
  line: number;
  cells: string[];
  aside?: Aside;
  heading?: Heading;
  place?: Place;
  /** Its hint if its cells give none. */
  category?: string;
  /** A sentence from the line below it. */
  example?: string;
}

/** What every format with columns is turned into. */
export interface Table {
  /** Can be walked again and again. */
  rows: () => Iterable<Row>;
  /** Given if the format keeps its columns' names apart from its rows. No row is then a header. */
  names?: string[];
  /** Given if the format marks one row as the header. */
  header?: Row;
  /** It is made of several tables, each of which may begin with the header. */
  repeatsHeader?: boolean;
  /** Each column's language, where the format says it. */
  languages?: (string | undefined)[];
  /** Columns, from 0, that are hidden, or that the format keeps for its own use. */
  reserved?: number[];
  /** The column after the word is its hint even if it holds numbers, as on a flashcard. */
  isCards?: boolean;
  /** The separator, if it may also stand unquoted in the last column. */
  joiner?: string | null;
  /** Takes the format's own markup out of a cell. */
  textOf?: (cell: string) => string;
  /** The words that a cell marks as gaps in a sentence, if it does. */
  clozeOf?: (cell: string) => { words: string[]; sentence: string } | undefined;
}

export const isFilled = (cell: string) => cell.trim() !== '';

export const countDistinct = (cells: string[]) =>
  new Set(cells.map((cell) => cell.toLowerCase())).size;

/** The last column that the options name, from 1, or 0. */
export const lastColumnOf = ({ wordColumn = 0, hintColumn = 0, exampleColumn = 0 }: ReadOptions) =>
  Math.max(wordColumn, hintColumn, exampleColumn);
