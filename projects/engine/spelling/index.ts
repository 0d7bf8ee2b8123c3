// Letters in every script: slots, keys, which are the same, and which answers are right.
export {
  isDigraph,
  isRightAnswer,
  isSameAnswer,
  lettersAndDigits,
  rightAnswersOf,
} from './answers';
export { withoutArticle } from './articles';
export { againstTheFlow, directionOf, type Direction } from './direction';
export { isSameSpelling, isSpelledRight, markedPartOf, type Marking } from './exact';
export { hintWithout, isOnlyTheWord } from './hints';
export { extendKeys, isTooLarge, keysFor, writingKeysFor } from './keyboard';
export { keyOf, labelOf } from './keys';
export { isLanguage, LANGUAGES, languagesOf, type Language } from './languages';
export { characters, hasLetter, slotsOf } from './letters';
export { formsOf, hasAmbiguousComma, type Notation } from './notation';
export type { Spelling } from './order';
export { wordsOf, type Tile } from './tiles';
