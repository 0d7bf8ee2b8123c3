import * as v from 'valibot';
import { extendKeys, hasLetter, isTooLarge } from './spelling';
import { roundIdOfDay } from './day';
import type { Refusal } from './refusal';
import type { Round } from './round';
import type { Text } from './text';
import { hookSay, textShape } from './text/hook-text';
import type { DealContext, Variant } from './variant';
import { callHook } from './variant-error';

const refusalShape = v.object({ refusal: textShape });
const dealShape = v.object({
  word: v.pipe(v.string(), v.check(hasLetter, 'has no letter to guess')),
  hint: v.nullish(v.string()),
  picture: v.nullish(v.string()),
  lives: v.pipe(v.number(), v.integer(), v.minValue(1)),
  seconds: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0))),
  facts: v.optional(v.looseObject({})),
});

const isRefusal = (dealt: unknown): dealt is { refusal: Text } => Boolean(Object(dealt).refusal);

/** Asks the variant for a deal and makes a round of it. Throws a `VariantError` if it fails. */
export function dealRound(
  variant: Variant,
  context: DealContext,
  given: { id: string; keys: readonly string[]; lives?: number; first: number; now: Date },
): Round | Refusal {
  const shape = v.lazy((dealt) => (isRefusal(dealt) ? refusalShape : dealShape));
  const deal = callHook(variant, 'deal', shape, () => variant.deal(context, hookSay));
  if (isRefusal(deal)) return { code: 'variant-refused', text: deal.refusal };

  const { today, options, spelling, language, ownWords, players: names } = context;
  // A variant may deal a word that is not on its list, and that too must be winnable.
  const keys = isTooLarge(given.keys) ? given.keys : extendKeys(given.keys, [deal.word], spelling);
  const seats = { names, first: given.first, together: variant.players === 'together' };
  return {
    id: deal.oncePerDay && !ownWords ? roundIdOfDay(variant.id, today, language) : given.id,
    day: today,
    options,
    spelling,
    keys: isTooLarge(keys) ? [] : keys,
    word: deal.word,
    hint: deal.hint ?? null,
    lives: given.lives ?? deal.lives,
    facts: deal.facts ?? {},
    secret: deal.secret ?? null,
    turns: [],
    revealed: false,
    byLetter: true,
    ...(deal.picture && { picture: deal.picture }),
    ...(variant.players && names.length > 1 && { seats }),
    ...(deal.seconds && { clock: { since: given.now.getTime(), seconds: deal.seconds } }),
  };
}
