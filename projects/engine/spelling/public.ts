export { isSameAnswer, keyOf, keysFor, labelOf, type Spelling } from './alphabet';
export { directionOf, isLanguage, LANGUAGES, type Language } from './languages';
export { characters, hasLetter } from './letters';
