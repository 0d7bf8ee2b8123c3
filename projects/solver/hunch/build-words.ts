import type { Code, Pattern, Propose } from './pattern';
import type { Join, Parts } from './word-parts';

/** The parts that can fill some slots. */
interface Fitting {
  parts: Code[];
  weights: number[];
  /** The weight of each part and all before it. */
  sums: number[];
  total: number;
}

/** Steps of this share never fall into a rhythm, so tails pair evenly with heads. */
const GOLDEN_STEP = 0.618_033_988_75;

/**
 * Proposes about `count` words that fit a pattern, or all of them where there are fewer.
 * All the words that the joins can build, of any length, weigh 1 together.
 */
export function buildWords(
  joins: readonly Join[],
  pattern: Pattern,
  count: number,
  propose: Propose,
): void {
  const whole = joins.reduce((sum, { heads, tails }) => sum + heads.total * tails.total, 0);
  const splits = joins.flatMap((join) => splitsOf(join, pattern));
  const fits = splits.reduce((sum, { heads, tails }) => sum + heads.total * tails.total, 0);
  let share = 0;
  for (const { heads, tails } of splits) {
    const weight = heads.total * tails.total;
    const draws = Math.ceil((count * weight) / fits);
    if (heads.parts.length * tails.parts.length <= draws) {
      heads.parts.forEach((head, first) =>
        tails.parts.forEach((tail, second) =>
          propose(head + tail, (heads.weights[first]! * tails.weights[second]!) / whole),
        ),
      );
      continue;
    }
    for (let draw = 0; draw < draws; draw++) {
      share = (share + GOLDEN_STEP) % 1;
      propose(partAt(heads, (draw + 0.5) / draws) + partAt(tails, share), weight / draws / whole);
    }
  }
}

/** Each place at which a head can end and a tail begin. */
function splitsOf(join: Join, pattern: Pattern): { heads: Fitting; tails: Fitting }[] {
  const { length } = pattern.slots;
  const splits = [];
  for (let at = 1; at <= length; at++) {
    if (!join.heads.ofLength[at] || !join.tails.ofLength[length - at]) continue;
    const tails = fitting(join.tails, pattern, at, length);
    if (tails.total === 0) continue;
    const heads = fitting(join.heads, pattern, 0, at);
    if (heads.total > 0) splits.push({ heads, tails });
  }
  return splits;
}

function fitting({ ofLength }: Parts, pattern: Pattern, from: number, to: number): Fitting {
  const { parts, weights } = ofLength[to - from]!;
  const found: Fitting = { parts: [], weights: [], sums: [], total: 0 };
  for (let at = 0; at < parts.length; at++) {
    if (!pattern.fits(parts[at]!, from)) continue;
    found.parts.push(parts[at]!);
    found.weights.push(weights[at]!);
    found.sums.push((found.total += weights[at]!));
  }
  return found;
}

/** The part that lies at this share of the total weight. */
function partAt({ parts, sums, total }: Fitting, share: number): Code {
  let low = 0;
  let high = parts.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sums[middle]! < share * total) low = middle + 1;
    else high = middle;
  }
  return parts[low]!;
}
