import type { Variant } from 'guess-the-word/engine';
import { withBuiltInWords } from './built-in-words';
import { classic } from './classic/classic';
import { daily } from './daily/daily';
import { evil } from './evil/evil';
import { letterGrid as plainLetterGrid } from './letter-grid/letter-grid';
import { movies } from './movies/movies';
import { spelling } from './spelling/spelling';
import { wheel } from './wheel/wheel';
import { wordList } from './word-list/word-list';

export const letterGrid = withBuiltInWords(plainLetterGrid);

export const builtInVariants: readonly Variant[] = [
  classic,
  wordList,
  movies,
  evil,
  daily,
  wheel,
  spelling,
  letterGrid,
];
