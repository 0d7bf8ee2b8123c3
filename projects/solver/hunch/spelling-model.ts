import { buildWords } from './build-words';
import { frontJoins, suffixJoins, type Join } from './joins';
import { LetterChain } from './letter-chain';
import { Parts } from './parts';
import type { Code, Pattern, Propose } from './pattern';
import { spellOut } from './spell-out';

/** How much each source of words counts, against 1 for the letter chain. */
const WEIGHTS = { listed: 0.5, suffixed: 0.23, prefixed: 0.065, compound: 0.135 };
/** How many words the chain proposes for a move, and how many each kind of join. */
const SPELT = 500;
const BUILT = 200;

/** What words look like, learnt from a list in any language. */
export class SpellingModel {
  private readonly words: ReadonlySet<Code>;
  private readonly listed: Parts;
  private readonly chain: LetterChain;
  private readonly joins: [weight: number, joins: Join[]][];

  /** @param size How many codes there are. */
  constructor(list: readonly Code[], size: number) {
    // Sorted, so that the order of a list changes no guess.
    const words = (this.words = new Set([...list].sort()));
    const { prefixed, compound } = frontJoins(words);
    this.listed = new Parts(Array.from(words, (word) => [word, WEIGHTS.listed / words.size]));
    this.chain = new LetterChain(words, size);
    this.joins = [
      [WEIGHTS.suffixed, suffixJoins(words)],
      [WEIGHTS.prefixed, [prefixed]],
      [WEIGHTS.compound, [compound]],
    ];
  }

  /** Proposes the list's words that fit, and a fair sample of the others that might. */
  imagine(pattern: Pattern, propose: Propose): void {
    this.listed.fitting(pattern, 0, pattern.slots.length).forEach(propose);

    // Every source is fondest of the words that it learnt from, which are counted already.
    const ifNew =
      (scale: number): Propose =>
      (word, weight) => {
        if (!this.words.has(word)) propose(word, scale * weight);
      };
    spellOut(this.chain, pattern, SPELT, ifNew(1));
    for (const [weight, joins] of this.joins) buildWords(joins, pattern, BUILT, ifNew(weight));
  }
}
