import { isLanguage, PLAY_DIRECTIONS, type PlayDirection } from 'guess-the-word/engine';
import { Flag } from './flag';
import { messages as m } from './messages';

/** How a word file is read, where the reader should not decide. Columns count from 1. */
export interface ReadingFlags {
  separator?: string;
  rowSeparator?: string;
  layout?: 'plain' | 'pairs' | 'table';
  wordColumn?: number;
  hintColumn?: number;
  exampleColumn?: number;
  keepHtml?: boolean;
  encoding?: string;
  sheet?: string[];
  header?: 'yes' | 'no';
  swap?: boolean;
}

export interface ListFlags extends ReadingFlags {
  file?: string;
  lang?: string;
  strictAccents?: boolean;
  json?: boolean;
}

export interface PlayFlags extends ListFlags {
  word?: string;
  seed?: number;
  players?: string;
  timeScale?: number;
  direction?: PlayDirection;
  hintLang?: string;
  capitalsCount?: boolean;
  commaSeparates?: boolean;
}

export interface CoachFlags extends ListFlags {
  lives: number;
  exact?: boolean;
}

export const READING_GROUP = 'reading';
const LAST_COLUMN = 16384;

export function languageOf(typed: string): string | undefined {
  const code = typed.trim().replace('_', '-');
  return isLanguage(code) ? code : undefined;
}

export const jsonFlag = () => new Flag('--json', m.jsonFlag);
export const pluginFlag = () => new Flag('--plugin <path>', m.pluginFlag).repeatable();
export const exactFlag = () => new Flag('--exact', m.exactFlag);

export const livesFlag = (meaning = m.livesFlag) =>
  new Flag('--lives <n>', meaning).wholeNumber(1, 99).byDefault(6);

export const readingFlags = () =>
  [
    new Flag('--separator <text>', m.separatorFlag),
    new Flag('--row-separator <text>', m.rowSeparatorFlag),
    new Flag('--layout <layout>', m.layoutFlag).oneOf('plain', 'pairs', 'table'),
    new Flag('--word-column <n>', m.wordColumnFlag).wholeNumber(1, LAST_COLUMN),
    new Flag('--hint-column <n>', m.hintColumnFlag).wholeNumber(0, LAST_COLUMN),
    new Flag('--example-column <n>', m.exampleColumnFlag).wholeNumber(0, LAST_COLUMN),
    new Flag('--header <answer>', m.headerFlag).oneOf('yes', 'no'),
    new Flag('--sheet <name>', m.sheetFlag).repeatable(),
    new Flag('--swap', m.swapFlag),
    new Flag('--keep-html', m.keepHtmlFlag),
    new Flag('--encoding <label>', m.encodingFlag),
  ].map((flag) => flag.helpGroup(READING_GROUP));

export const listFlags = () => [
  new Flag('--file <path>', m.fileFlag),
  new Flag('--lang <code>', m.langFlag).accepting(m.mustBeLanguage, languageOf),
  new Flag('--strict-accents', m.strictAccentsFlag),
  ...readingFlags(),
];

export const playFlags = () => [
  new Flag('--word <text>', m.wordFlag),
  new Flag('--seed <n>', m.seedFlag).wholeNumber(0, 2 ** 32 - 1),
  pluginFlag(),
  jsonFlag(),
  ...listFlags(),
];

export const markingFlags = () => [
  new Flag('--direction <way>', m.directionFlag).oneOf(...PLAY_DIRECTIONS),
  new Flag('--hint-lang <code>', m.hintLangFlag).accepting(m.mustBeLanguage, languageOf),
  new Flag('--capitals-count', m.capitalsCountFlag),
  new Flag('--comma-separates', m.commaSeparatesFlag),
];

/** A variant may have an option of the same name, which then stands in its place. */
export const yieldingFlags = () => [
  new Flag('--players <names>', m.playersFlag),
  new Flag('--time-scale <n>', m.timeScaleFlag).accepting(m.mustBeScale, scaleOf),
  ...markingFlags(),
];

function scaleOf(typed: string): number | undefined {
  if (typed.toLowerCase() === 'off') return 0;
  return /^\d{1,3}(\.\d+)?$/.test(typed) ? Number(typed) : undefined;
}
