import * as v from 'valibot';
import { extendKeys, hasLetter, isTooLarge, keyOf } from './spelling';
import { roundIdOfDay } from './day';
import type { Settings } from './match';
import type { Card, Side } from './prepared-list';
import { createRefusal, type Refusal } from './refusal';
import { hiddenSlots, slotsIn, triedKeys, type Round } from './round';
import type { Text } from './text';
import { hookSay, textShape } from './text/hook-text';
import type { Deal, DealContext, Variant } from './variant';
import { callHook } from './variant-error';

const refusalShape = v.object({ refusal: textShape });
const dealShape = v.object({
  word: v.pipe(v.string(), v.check(hasLetter, 'has no letter to guess')),
  hint: v.nullish(v.string()),
  picture: v.nullish(v.string()),
  example: v.nullish(v.string()),
  lives: v.pipe(v.number(), v.integer(), v.minValue(1)),
  seconds: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0))),
  facts: v.optional(v.looseObject({})),
});

const isRefusal = (dealt: unknown): dealt is { refusal: Text } => Boolean(Object(dealt).refusal);

/** What the match has settled before the variant is asked. */
interface Given {
  id: string;
  side: Side;
  card: Card;
  settings: Settings;
  first: number;
  now: Date;
}

/** Asks the variant for a deal and makes a round of it. Throws a `VariantError` if it fails. */
export function dealRound(variant: Variant, context: DealContext, given: Given): Round | Refusal {
  const { today, options, spelling, language, ownWords, players: names } = context;
  const { side, settings } = given;
  if (names.length > (variant.mostPlayers ?? Infinity)) {
    return createRefusal('too-many-players', String(variant.mostPlayers));
  }
  const shape = v.lazy((dealt) => (isRefusal(dealt) ? refusalShape : dealShape));
  const deal = callHook(variant, 'deal', shape, () => variant.deal(context, hookSay));
  if (isRefusal(deal)) return { code: 'variant-refused', text: deal.refusal };

  const card = cardOf(deal, given);
  // A variant may deal a word that is not on its list, and that too must be winnable.
  const isCovered = side.keys.length === 0 || card?.entry.word === deal.word;
  const keys = isCovered ? [...side.keys] : extendKeys(side.keys, [deal.word], spelling);
  const seats = { names, first: given.first, together: variant.players === 'together' };
  return {
    id: deal.oncePerDay && !ownWords ? roundIdOfDay(variant.id, today, language) : given.id,
    day: today,
    options,
    spelling,
    keys: isTooLarge(keys) ? [] : keys,
    word: deal.word,
    hint: deal.hint ?? null,
    lives: settings.lives ?? deal.lives,
    facts: deal.facts ?? {},
    secret: deal.secret ?? null,
    turns: [],
    revealed: false,
    byLetter: true,
    ...(card && card.written !== card.entry.word && { written: card.written }),
    ...(card && card.forms.length > 1 && { alsoRight: card.forms.slice(1) }),
    ...(variant.onlyWords && ownWords && { listWords: wordsAsLongAs(deal.word, side) }),
    ...(card && side.isReversed && { listedAs: card.listed.word }),
    ...(side.hintLanguage && { hintLanguage: side.hintLanguage }),
    ...(deal.picture && { picture: deal.picture }),
    ...(deal.example && { example: deal.example }),
    // A variant that answers guesses itself may leave this word, and its photo would then mislead.
    ...(card?.listed.photo && !variant.respond && { photo: card.listed.photo }),
    ...(card?.listed.sound && !side.isReversed && { sound: card.listed.sound }),
    ...(variant.marksSpelling && settings.capitalsCount && { capitalsCount: true }),
    ...(variant.players && names.length > 1 && { seats }),
    ...(deal.seconds && { clock: { since: given.now.getTime(), seconds: deal.seconds } }),
  };
}

const MOST_LIST_WORDS = 500;

function wordsAsLongAs({ length }: string, { entries }: Side): string[] {
  const words = entries.flatMap(({ word }) => (word.length === length ? word : []));
  return words.slice(0, MOST_LIST_WORDS);
}

/** The entry that a deal came from. A variant may choose another than was drawn, or use capitals. */
function cardOf({ word, hint }: Deal, { side, card }: Given): Card | undefined {
  if (card.entry.word === word && card.entry.hint === hint) return card;
  const same = [card, ...side.cards].filter(({ entry }) => entry.word === word);
  const isDrawn = card.entry.word.toUpperCase() === word.toUpperCase();
  return same.find(({ entry }) => entry.hint === hint) ?? same[0] ?? (isDrawn ? card : undefined);
}

/**
 * A saved round may be from a release in which a letter had another key, which is then missing or
 * used up. Such a letter gets a key of its own, so that the round can still be won.
 */
export function withKeysToWin(round: Round, variant: Variant): Round {
  const { keys, spelling } = round;
  if (keys.length === 0 || variant.wholeAnswers === 'only') return round;
  const [slots, tried] = [slotsIn(round), triedKeys(round)];
  const stuck = hiddenSlots(round)
    .map((at) => slots[at]!)
    .filter((slot) => {
      const key = keyOf(slot, keys, spelling);
      return key === undefined || tried.includes(key);
    });
  return stuck.length === 0 ? round : { ...round, keys: [...new Set([...keys, ...stuck])] };
}
