import { BLANK, type Code } from './pattern';

export const ROOT = 0;
const LONGEST_CONTEXT = 6;

/** Each run of letters that a list holds, as a numbered node under the run without its last letter. */
export class RunTree {
  /** The run that is only the start of a word. */
  readonly start: number;
  readonly letter = [BLANK];
  readonly length = [0];
  readonly count = [0];
  /** The run without its first letter. */
  readonly shorter = [ROOT];
  private readonly firstChild = [ROOT];
  private readonly sibling = [ROOT];

  constructor(words: Iterable<Code>) {
    this.start = this.learn(ROOT, BLANK);
    for (const word of words) {
      let context = this.start;
      for (let at = 0; at < word.length; at++) {
        const run = this.learn(context, word.charCodeAt(at));
        context = this.length[run]! > LONGEST_CONTEXT ? this.shorter[run]! : run;
      }
      this.learn(context, BLANK);
    }
  }

  childrenOf(context: number): number[] {
    const children = [];
    for (let node = this.firstChild[context]!; node !== ROOT; node = this.sibling[node]!) {
      children.push(node);
    }
    return children;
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
}
