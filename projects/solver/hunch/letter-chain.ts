import { BLANK, type Code } from './pattern';

const ROOT = 0;
const LONGEST_CONTEXT = 6;

/**
 * The part of a count that is set aside for runs not seen. It is large, since a list repeats each
 * stem in several forms, and a word that is not on it is unlike those that are.
 */
const discountOf = (count: number, context: number) => (0.68 + 0.03 * context) * count ** 0.6;

/** What may come next, by letter: its chance, and the context that it leads to. */
export interface Steps {
  chances: Float64Array;
  contexts: Int32Array;
}

/**
 * Which letter follows which: an n-gram model with Kneser-Ney smoothing. Each run of letters that
 * the list holds is a numbered node, under the run without its last letter.
 */
export class LetterChain {
  /** The context at the start of a word. */
  readonly start: number;
  private readonly letter = [BLANK];
  private readonly length = [0];
  private readonly firstChild = [ROOT];
  private readonly sibling = [ROOT];
  /** The run without its first letter. */
  private readonly shorter = [ROOT];
  private readonly count = [0];
  /** The part of its parent's chance that a node keeps, and what a node leaves to `shorter`. */
  private readonly kept: Float32Array;
  private readonly left: Float32Array;

  /** @param size How many codes there are, with `BLANK`. */
  constructor(
    words: Iterable<Code>,
    private readonly size: number,
  ) {
    this.start = this.learn(ROOT, BLANK);
    for (const word of words) {
      let context = this.start;
      for (let at = 0; at < word.length; at++) {
        context = this.recent(this.learn(context, word.charCodeAt(at)), LONGEST_CONTEXT);
      }
      this.learn(context, BLANK);
    }
    this.kept = new Float32Array(this.count.length);
    this.left = new Float32Array(this.count.length).fill(1);
    this.count.forEach((_, context) => this.smooth(context));
  }

  /** A context cut down to its last few letters. */
  recent(context: number, length: number): number {
    while (this.length[context]! > length) context = this.shorter[context]!;
    return context;
  }

  newSteps(): Steps {
    return { chances: new Float64Array(this.size), contexts: new Int32Array(this.size) };
  }

  /** Fills `steps` with what follows a context. No letter's chance is 0. */
  follow(context: number, { chances, contexts }: Steps): void {
    for (let letter = 0; letter < this.size; letter++) chances[letter] = contexts[letter] = 0;
    let share = 1;
    for (let from = context; ; from = this.shorter[from]!) {
      for (let node = this.firstChild[from]!; node !== ROOT; node = this.sibling[node]!) {
        const letter = this.letter[node]!;
        chances[letter]! += share * this.kept[node]!;
        contexts[letter] ||= node;
      }
      share *= this.left[from]!;
      if (from === ROOT) break;
    }
    for (let letter = 0; letter < this.size; letter++) chances[letter]! += share / this.size;
  }

  /** Counts a run. Only a new one counts for its shorter form too, which is Kneser and Ney's idea. */
  private learn(context: number, letter: number): number {
    let node = this.firstChild[context]!;
    while (node !== ROOT && this.letter[node] !== letter) node = this.sibling[node]!;
    if (node === ROOT) {
      const shorter = context === ROOT ? ROOT : this.learn(this.shorter[context]!, letter);
      node = this.count.push(0) - 1;
      this.letter.push(letter);
      this.length.push(this.length[context]! + 1);
      this.shorter.push(shorter);
      this.firstChild.push(ROOT);
      this.sibling.push(this.firstChild[context]!);
      this.firstChild[context] = node;
    }
    this.count[node]!++;
    return node;
  }

  private smooth(context: number): void {
    const first = this.firstChild[context]!;
    let total = 0.5;
    for (let node = first; node !== ROOT; node = this.sibling[node]!) total += this.count[node]!;
    for (let node = first; node !== ROOT; node = this.sibling[node]!) {
      const count = this.count[node]!;
      this.kept[node] = (count - discountOf(count, this.length[context]!)) / total;
      this.left[context]! -= this.kept[node]!;
    }
  }
}
