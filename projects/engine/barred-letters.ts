import { refusalText } from './refusal';
import { variantRefusal } from './refuse';
import type { RoundView } from './round-view';
import type { Text } from './text';
import type { Variant } from './variant';

/** The unused keys that the variant would refuse at this moment, each with its reason. */
export function barredLetters(round: RoundView, variant: Variant): Record<string, Text> {
  const unused = round.keys.filter(({ status }) => status === 'unused');
  return Object.fromEntries(
    unused.flatMap(({ letter }) => {
      const refusal = variantRefusal({ kind: 'letter', letter }, () => round, variant);
      return refusal ? [[letter, refusalText(refusal)]] : [];
    }),
  );
}
