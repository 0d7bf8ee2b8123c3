import type { Join } from './joins';
import type { Fitting } from './parts';
import type { Pattern, Propose } from './pattern';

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
    if (heads.count * tails.count <= draws) {
      heads.forEach((head, first) =>
        tails.forEach((tail, second) => propose(head + tail, (first * second) / whole)),
      );
      continue;
    }
    for (let draw = 0; draw < draws; draw++) {
      share = (share + GOLDEN_STEP) % 1;
      propose(heads.at((draw + 0.5) / draws) + tails.at(share), weight / draws / whole);
    }
  }
}

/** Each place at which a head can end and a tail begin. */
function splitsOf(join: Join, pattern: Pattern): { heads: Fitting; tails: Fitting }[] {
  const { length } = pattern.slots;
  const splits = [];
  for (let at = 1; at <= length; at++) {
    if (join.heads.countOf(at) === 0 || join.tails.countOf(length - at) === 0) continue;
    const tails = join.tails.fitting(pattern, at, length);
    if (tails.count === 0) continue;
    const heads = join.heads.fitting(pattern, 0, at);
    if (heads.count > 0) splits.push({ heads, tails });
  }
  return splits;
}
