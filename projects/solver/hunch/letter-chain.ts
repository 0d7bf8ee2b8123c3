import type { Code } from './pattern';
import { ROOT, RunTree } from './run-tree';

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
 * Which letter follows which: an n-gram model with Kneser-Ney smoothing. A context is a run of
 * letters. Runs are numbered breadth first, so all that can follow one lie side by side.
 */
export class LetterChain {
  /** The context at the start of a word. */
  readonly start: number;
  /** The runs that extend run `n` are those from `firstChild[n]` to `firstChild[n + 1]`. */
  private readonly firstChild: Int32Array;
  private readonly letter: Int32Array;
  private readonly shorter: Int32Array;
  /** The part of its context's chance that a run keeps, and what a context leaves to `shorter`. */
  private readonly kept: Float32Array;
  private readonly left: Float32Array;

  /** @param size How many codes there are, with `BLANK`. */
  constructor(
    words: Iterable<Code>,
    private readonly size: number,
  ) {
    const tree = new RunTree(words);
    const runs = tree.count.length;
    this.firstChild = new Int32Array(runs + 1).fill(runs);
    this.kept = new Float32Array(runs);
    this.left = new Float32Array(runs).fill(1);

    const nodes = [ROOT];
    const numbers = new Int32Array(runs);
    for (let context = 0; context < runs; context++) {
      const children = tree.childrenOf(nodes[context]!);
      const total = children.reduce((sum, child) => sum + tree.count[child]!, 0.5);
      this.firstChild[context] = nodes.length;
      for (const child of children) {
        const run = (numbers[child] = nodes.push(child) - 1);
        const count = tree.count[child]!;
        this.kept[run] = (count - discountOf(count, tree.length[child]! - 1)) / total;
        this.left[context]! -= this.kept[run]!;
      }
    }
    this.start = numbers[tree.start]!;
    this.letter = new Int32Array(nodes.map((node) => tree.letter[node]!));
    this.shorter = new Int32Array(nodes.map((node) => numbers[tree.shorter[node]!]!));
  }

  /** A context cut down to its last letter. */
  lastOf(context: number): number {
    while (this.shorter[context] !== ROOT) context = this.shorter[context]!;
    return context;
  }

  newSteps(): Steps {
    return { chances: new Float64Array(this.size), contexts: new Int32Array(this.size) };
  }

  /** Fills `steps` with what follows a context. No letter's chance is 0. */
  follow(context: number, { chances, contexts }: Steps): void {
    const { size, firstChild, letter, kept } = this;
    for (let code = 0; code < size; code++) chances[code] = contexts[code] = 0;
    let share = 1;
    for (let from = context; ; from = this.shorter[from]!) {
      for (let run = firstChild[from]!, end = firstChild[from + 1]!; run < end; run++) {
        const code = letter[run]!;
        chances[code]! += share * kept[run]!;
        contexts[code] ||= run;
      }
      share *= this.left[from]!;
      if (from === ROOT) break;
    }
    const unseen = share / size;
    for (let code = 0; code < size; code++) chances[code]! += unseen;
  }

  /** Of these letters, the `count` that follow the most others. */
  commonest(letters: readonly number[], count: number): readonly number[] {
    if (letters.length <= count) return letters;
    const steps = this.newSteps();
    this.follow(ROOT, steps);
    const { chances } = steps;
    return [...letters].sort((one, other) => chances[other]! - chances[one]!).slice(0, count);
  }
}
