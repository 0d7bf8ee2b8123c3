// The built-in games, a folder each, and the words that they come with.
export { builtInVariants, letterGrid } from './built-in';
export { withBuiltInWords } from './built-in-words';
export { classic } from './classic/classic';
export { daily } from './daily/daily';
export { DICTIONARY_LANGUAGES, loadDictionary } from './dictionary/dictionary';
export { meaningOf } from './dictionary/meaning';
export { loadOpenings } from './dictionary/dictionary';
export { evil } from './evil/evil';
export { movies } from './movies/movies';
export { picturesOf } from './pictures/suggestions';
export { spelling, usableHint } from './spelling/spelling';
export { wheel } from './wheel/wheel';
export { wordList } from './word-list/word-list';
