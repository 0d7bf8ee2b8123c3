import { Parts } from './parts';
import type { Code } from './pattern';

/** A way to build words: any of these heads, then any of these tails. */
export interface Join {
  heads: Parts;
  tails: Parts;
}

// The weights in this file are tuned: docs/coach.md says how.
const SHORTEST_STEM = 3;
const LONGEST_AFFIX = 6;

type Counts = Map<Code, number>;

const tally = (counts: Counts, part: Code) => counts.set(part, (counts.get(part) ?? 0) + 1);

/**
 * Words that end in the same two letters take the same suffixes, with or without their last
 * letter: `adore` and `adoring` on the list suggest `ignoring` from `ignore`.
 */
export function suffixJoins(words: ReadonlySet<Code>): Join[] {
  const kinds = new Map<string, { heads: Parts; dropped: Code; counts: Counts }>();
  const countsOfStem = new Map<Code, Counts[]>();
  for (const word of words) {
    for (const cut of [0, 1]) {
      const stem = word.slice(0, word.length - cut);
      if (stem.length < SHORTEST_STEM + cut) continue;
      const name = cut + word.slice(-2);
      if (!kinds.has(name)) {
        kinds.set(name, {
          heads: new Parts(),
          dropped: word.slice(stem.length),
          counts: new Map(),
        });
      }
      const { heads, counts } = kinds.get(name)!;
      heads.add(stem, 0.86 ** stem.length);
      if (!countsOfStem.has(stem)) countsOfStem.set(stem, []);
      countsOfStem.get(stem)!.push(counts);
    }
  }
  for (const word of words) {
    for (let at = Math.max(SHORTEST_STEM, word.length - LONGEST_AFFIX); at <= word.length; at++) {
      for (const counts of countsOfStem.get(word.slice(0, at)) ?? []) tally(counts, word.slice(at));
    }
  }
  return Array.from(kinds.values(), ({ heads, dropped, counts }) => {
    const tails = new Parts();
    for (const [tail, count] of counts) {
      // One that puts the dropped letter back is counted with the whole word.
      if (tail.slice(0, 1) !== dropped) tails.add(tail, ((count - 1) / heads.total) ** 0.75);
    }
    return { heads, tails };
  });
}

/** A prefix is what often stands before a word of the list. A compound is two of its words. */
export function frontJoins(words: ReadonlySet<Code>): { prefixed: Join; compound: Join } {
  const prefixes: Counts = new Map();
  const firsts: Counts = new Map();
  const lasts: Counts = new Map();
  for (const word of words) {
    for (let at = 1; at <= Math.min(LONGEST_AFFIX, word.length - SHORTEST_STEM); at++) {
      const [head, tail] = [word.slice(0, at), word.slice(at)];
      if (!words.has(tail)) continue;
      // A short word often ends a longer one by chance.
      if (tail.length > SHORTEST_STEM + 1) tally(prefixes, head);
      if (head.length < SHORTEST_STEM || !words.has(head)) continue;
      tally(firsts, head);
      tally(lasts, tail);
    }
  }
  const stems = [...words].filter((word) => word.length >= SHORTEST_STEM);
  const weighed = (weigh: (word: Code) => number) =>
    new Parts(stems.map((word) => [word, weigh(word)]));
  const joining = (counts: Counts) =>
    weighed((word) => (counts.get(word) ?? 0) + 0.4 ** Math.max(1, word.length - 3));
  return {
    prefixed: {
      heads: new Parts(Array.from(prefixes, ([prefix, count]) => [prefix, count - 2])),
      tails: weighed((word) => 0.8 ** word.length),
    },
    compound: { heads: joining(firsts), tails: joining(lasts) },
  };
}
