export { isRightAnswer, isSameAnswer } from './answers';
export { directionOf, type Direction } from './direction';
export { hintWithout } from './hints';
export { isTooLarge, keysFor } from './keyboard';
export { keyOf, labelOf } from './keys';
export { isLanguage, LANGUAGES, languagesOf, type Language } from './languages';
export { baseOf, characters, hasLetter, slotsOf } from './letters';
export type { Spelling } from './order';
export { wordsOf, type Run, type Tile } from './tiles';
