import { slotsOf } from 'guess-the-word/engine';
import { NO_LETTER, type Alphabet } from './alphabet';

/** Some words of a group, by their numbers. Their order means nothing, and searching changes it. */
export type WordIds = Int32Array;

/**
 * Words of one shape, as tables. A family is a letter with the slots that it fills, so a word is
 * in one family for each different letter that it holds.
 */
export class WordGroup {
  /** The entries of word `n` run from `starts[n]` to `starts[n + 1]`. */
  readonly starts: Int32Array;
  readonly letters: Int32Array;
  readonly families: Int32Array;
  readonly familyCount: number;
  /** Two halves a word. Their sums name a set of words, whatever its order, case or list. */
  readonly hashes: Int32Array;

  constructor(
    readonly words: readonly string[],
    readonly alphabet: Alphabet,
  ) {
    this.starts = new Int32Array(words.length + 1);
    this.hashes = new Int32Array(words.length * 2);
    const letters: number[] = [];
    const families: number[] = [];
    // A family grows a slot at a time. This maps a family and a further slot to the larger one.
    const grown = new Map<number, number>();

    words.forEach((word, id) => {
      const slots = slotsOf(word);
      let keyed = '';
      slots.forEach((character, slot) => {
        const letter = alphabet.numberOf(character);
        keyed += alphabet.keys[letter] ?? character;
        if (letter === NO_LETTER) return;
        let entry = letters.indexOf(letter, this.starts[id]);
        if (entry < 0) entry = letters.push(letter) - 1;
        const step = (families[entry] ?? ~letter) * slots.length + slot;
        if (!grown.has(step)) grown.set(step, grown.size + 1);
        families[entry] = grown.get(step)!;
      });
      this.starts[id + 1] = letters.length;
      this.hashes[id * 2] = hashOf(keyed, 0x9e3779b1);
      this.hashes[id * 2 + 1] = hashOf(keyed, 0x85ebca6b);
    });
    this.letters = Int32Array.from(letters);
    this.families = Int32Array.from(families);
    this.familyCount = grown.size + 1;
  }

  all(): WordIds {
    return new Int32Array(this.words.length).map((_, id) => id);
  }

  /** The family that guessing this letter puts a word in, or 0 for a miss. */
  familyOf(id: number, letter: number): number {
    for (let entry = this.starts[id]!, end = this.starts[id + 1]!; entry < end; entry++) {
      if (this.letters[entry] === letter) return this.families[entry]!;
    }
    return 0;
  }

  fingerprintOf(ids: WordIds): string {
    const sum = (half: number) =>
      ids.reduce((total, id) => (total + this.hashes[id * 2 + half]!) >>> 0, 0);
    return (sum(0) * 2 ** 19 + (sum(1) >>> 13)).toString(36);
  }
}

function hashOf(text: string, multiplier: number): number {
  let hash = multiplier;
  for (let unit = 0; unit < text.length + 2; unit++) {
    // The two rounds past the end spread the last letter over all the bits.
    hash = Math.imul(hash ^ (unit < text.length ? text.charCodeAt(unit) : 0), multiplier);
    hash ^= hash >>> 15;
  }
  return hash;
}
