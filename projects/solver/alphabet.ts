import { slotsOf, hasLetter, keyOf, type Spelling } from 'guess-the-word/engine';

export const NO_LETTER = -1;

/** Numbers the keys of a keyboard, so that tables can be indexed by letter. */
export class Alphabet {
  /** The collator is slow, and is asked about each character only once. */
  private readonly numbers: Map<string, number>;

  constructor(
    readonly keys: readonly string[],
    readonly spelling: Spelling,
  ) {
    this.numbers = new Map(keys.map((key, number) => [key, number]));
  }

  numberOf(character: string): number {
    let number = this.numbers.get(character);
    if (number === undefined) {
      number = this.keys.indexOf(keyOf(character, this.keys, this.spelling) ?? '');
      this.numbers.set(character, number);
    }
    return number;
  }
}

/** What shows before the first guess, with `a` for every letter: `wi-fi` gives `aa-aa`. */
export function shapeOf(word: string): string {
  // Evil asks this of a thousand words in one move.
  if (/^[a-z]*$/i.test(word)) return 'a'.repeat(word.length);
  return slotsOf(word)
    .map((character) => (hasLetter(character) ? 'a' : character))
    .join('');
}
