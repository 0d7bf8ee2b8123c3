import { slotsOf } from 'guess-the-word/engine';
import { NO_LETTER } from './alphabet';
import type { WordIndex } from './word-index';

export interface Rating {
  words: number;
  won: number;
  /** A lost word counts as many misses as there were lives. */
  meanMisses: number;
  /** Whether no other play wins more words. */
  proven: boolean;
  /** In the order of the list. */
  ratings: WordRating[];
}

export interface WordRating {
  word: string;
  won: boolean;
  misses: number;
  /** The misses, plus a fraction that grows with the rarity of the word's letters in the list. */
  difficulty: number;
}

/** The misses of each word, as they come in. */
export class Scorecard {
  private readonly missesOf = new Map<string, number>();
  private reported = 0;

  constructor(
    private readonly words: readonly string[],
    private readonly lives: number,
    private readonly onProgress?: (done: number, total: number) => void,
  ) {
    onProgress?.(0, words.length);
  }

  add(word: string, misses: number): void {
    const done = this.missesOf.set(word, misses).size;
    const total = this.words.length;
    if (done < total && done < this.reported + total / 100) return;
    this.reported = done;
    this.onProgress?.(done, total);
  }

  rating(index: WordIndex, proven: boolean): Rating {
    const rarityOf = rarities(index);
    const ratings = this.words.map((word) => {
      const misses = this.missesOf.get(word)!;
      return { word, won: misses < this.lives, misses, difficulty: misses + rarityOf(word) };
    });
    const words = ratings.length;
    const allMisses = ratings.reduce((sum, { misses }) => sum + misses, 0);
    const won = ratings.filter((rating) => rating.won).length;
    return { words, won, meanMisses: allMisses / Math.max(words, 1), proven, ratings };
  }
}

/** The share of the list's words that lack a letter, averaged over the letters of a word. */
function rarities({ words, alphabet }: WordIndex): (word: string) => number {
  const lettersOf = (word: string) =>
    [...new Set(slotsOf(word).map((character) => alphabet.numberOf(character)))].filter(
      (letter) => letter !== NO_LETTER,
    );
  const holders = new Int32Array(alphabet.keys.length);
  for (const word of words) for (const letter of lettersOf(word)) holders[letter]!++;
  return (word) => {
    const letters = lettersOf(word);
    const held = letters.reduce((sum, letter) => sum + holders[letter]!, 0);
    return 1 - held / Math.max(letters.length * words.length, 1);
  };
}
