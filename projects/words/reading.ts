import type { Entry, Message } from 'guess-the-word/engine';
import type { EntryProblem } from './check-entry';

export type Format = 'text' | 'anki' | 'apkg' | 'xlsx' | 'ods' | 'docx' | 'json' | 'kvtml';
export type Layout = 'plain' | 'pairs' | 'table';

/** What is left out here is worked out from the file. */
export interface ReadOptions {
  /** Any text, or a name: `tab`, `comma`, `semicolon`, `pipe`, `colon`, `space`. */
  separator?: string;
  /** What ends a row, if not the end of the line. `\n` stands for a line break. */
  rowSeparator?: string;
  layout?: Layout;
  header?: boolean;
  /** From 1. */
  wordColumn?: number;
  /** From 1, or 0 for no hints. */
  hintColumn?: number;
  /** From 1, or 0 for no example sentences. */
  exampleColumn?: number;
  /** A section of any format, such as a sheet, week or deck: its name, its number from 1, or `all`. */
  sheet?: string | number;
  /** Several of them, in place of `sheet`. */
  sheets?: readonly (string | number)[];
  /** A label of the WHATWG Encoding Standard, such as `windows-1252`. UTF-8 by default. */
  encoding?: string;
  /** Guess the hints, with the words as their hints. */
  swap?: boolean;
  /** Keep HTML as text, where the file does not say that it holds some. */
  keepHtml?: boolean;
  /** Names an Anki package's files in each entry's `sound` and `photo`, for `readPackageMedia`. */
  namesMedia?: boolean;
  /** Hears how far the reading is, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export interface Column {
  /** From 1. */
  number: number;
  name: string | null;
  /** Its first few cells that hold text. */
  samples: string[];
}

/** How a file was read. The word and hint columns are those before any swap. */
export interface How {
  format: Format;
  layout: Layout;
  separator: string | null;
  rowSeparator: string | null;
  header: boolean;
  /** Empty unless the layout is `table`. */
  columns: Column[];
  wordColumn: number;
  /** 0 if there is none. */
  hintColumn: number;
  /** 0 if there is none. */
  exampleColumn: number;
  swap: boolean;
  /** Set where Anki's cloze notes gave words and hints from one column. */
  cloze?: boolean;
  /** What the `sheet` option chooses between: the file's sheets, or else its sections. */
  sheets: string[];
  /** Set where `sheets` are the sections of a text, a document, a deck or a single sheet. */
  hasSections?: boolean;
  /** Null unless exactly one was read. */
  sheet: string | null;
  sheetsRead: string[];
  /** Those of `sheets` that the workbook hides. */
  hiddenSheets: string[];
  /** The code of the words' language, if the file names it or its letters settle it. */
  language: string | null;
  /** Where `language` is null, the offered languages whose alphabets fit the words: ask which. */
  languageCandidates: string[];
  /** Set where the file says that the hints are translations into this language. */
  hintLanguage: string | null;
}

/** Lines that were never meant as words. */
export type Aside =
  | 'header'
  | 'title'
  | 'comment'
  | 'section'
  | 'setting'
  | 'fence'
  | 'outside'
  | 'description'
  | 'sentence'
  | 'occlusion';

export interface Skipped {
  /** The line of the file or the row of the sheet. In JSON and XML, the entry's number. */
  line: number;
  /** `text` in English. */
  reason: string;
  text: Message;
  code: EntryProblem['code'] | Aside;
}

/** Another way to read the file: a button in a page, or flags in a terminal. */
export interface Suggestion {
  /** `text` in English, such as “Split at commas”. */
  label: string;
  text: Message;
  /** To lay over the options that were given. */
  options: Omit<ReadOptions, 'onProgress'>;
}

/** One of the lists that a file holds: a week, a sheet, a category or a deck. */
export interface Section {
  /** Unique in its file, such as `Week 1 · Red`. Empty for words above the first heading. */
  name: string;
  /** Its place in a scheme, from 1: the file's own number, or else its turn in its group. */
  week: number;
  /** The group of pupils that it is for, where the file says. */
  group: string | null;
  entries: Entry[];
}

export interface Reading {
  ok: true;
  /** All that was read as one list, with each word once. */
  entries: Entry[];
  /** Those that were read, in the file's order. None if the file is one list. A word may be in several. */
  sections: Section[];
  skipped: Skipped[];
  how: How;
  /** `noteTexts` in English. */
  notes: string[];
  /** What the user should know, such as a column that was left unused. */
  noteTexts: Message[];
  suggestions: Suggestion[];
}

export type ReadErrorCode =
  | 'missing'
  | 'folder'
  | 'unreadable'
  | 'empty'
  | 'too-large'
  | 'binary'
  | 'encoding'
  | 'damaged'
  | 'unsupported'
  | 'bad-option'
  | 'no-entries';

export interface ReadError {
  ok: false;
  code: ReadErrorCode;
  /** `text` in English. */
  message: string;
  text: Message;
  suggestions: Suggestion[];
  /** These four are there if the file could be read, but held no usable entry. */
  skipped?: Skipped[];
  how?: How;
  notes?: string[];
  noteTexts?: Message[];
}
