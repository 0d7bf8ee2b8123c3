// Guesses for a word that is not on the list, from how the list’s words are spelt.
import type { Position } from '../position';
import type { WordIndex } from '../word-index';
import { codesOf, Pattern, type Code } from './pattern';
import { SpellingModel } from './spelling-model';

export interface Likeliest {
  letter: string;
  hitChance: number;
}

/** Finds the letter that a word most likely holds, whether it is on the list or not. */
export class Guesser {
  /** Learnt on first use: most games never leave their list. */
  private model?: SpellingModel;

  constructor(private readonly index: WordIndex) {}

  /** Undefined once every letter has been tried, or is excepted. */
  likeliest(position: Position, except: readonly string[] = []): Likeliest | undefined {
    const { alphabet } = this.index;
    const patterns = Pattern.allOf(position, alphabet);
    const closed = except.map((letter) => alphabet.numberOf(letter) + 1);
    const open = (patterns[0]?.open ?? []).filter((code) => !closed.includes(code));
    if (open.length === 0) return undefined;

    const wrong = new Set(
      position.wrongAnswers.map((answer) => codesOf(answer, alphabet).join('')),
    );
    const runs = patterns.map((pattern) => this.hitChances(pattern, wrong));
    const chances = open.map((code) => 1 - runs.reduce((miss, run) => miss * (1 - run[code]!), 1));
    const hitChance = Math.max(...chances);
    return { letter: alphabet.keys[open[chances.indexOf(hitChance)]! - 1]!, hitChance };
  }

  /** For each code, the share of the imagined words that hold it, by weight. */
  private hitChances(pattern: Pattern, wrong: ReadonlySet<Code>): Float64Array {
    const { words, alphabet } = this.index;
    const size = alphabet.keys.length + 1;
    this.model ??= new SpellingModel(
      words.flatMap((word) => codesOf(word, alphabet)),
      size,
    );
    const holding = new Float64Array(size);
    const lastHolder = new Int32Array(size);
    let count = 0;
    let total = 0;
    this.model.imagine(pattern, (word, weight) => {
      if (wrong.size > 0 && wrong.has(word)) return;
      count++;
      total += weight;
      for (let at = 0; at < word.length; at++) {
        const code = word.charCodeAt(at);
        if (lastHolder[code] !== count) holding[code]! += weight;
        lastHolder[code] = count;
      }
    });
    return holding.map((weight) => weight && weight / total);
  }
}
