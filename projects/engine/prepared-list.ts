// A list as it is played: each entry in the form that goes on the board, on the side that is asked.
import * as v from 'valibot';
import type { Entry, WordSet } from './entry';
import type { Match } from './match';
import type { Random } from './random';
import { formsOf, hasLetter, isTooLarge, keysFor, writingKeysFor, type Spelling } from './spelling';
import type { Variant } from './variant';
import { callHook } from './variant-error';

/** One side of an entry. */
export interface Card {
  /** As the list has it. */
  listed: Entry;
  /** As a variant sees it, with the first form for its word. */
  entry: Entry;
  /** What is asked for, with its notation. */
  written: string;
  forms: readonly string[];
}

/** The words of a list, or their translations. */
export interface Side {
  isReversed: boolean;
  cards: readonly Card[];
  entries: readonly Entry[];
  /** Of the words, which a setting may spell by another. */
  language: string;
  hintLanguage?: string;
  spelling: Spelling;
  /** Empty where only whole answers can be taken. */
  keys: readonly string[];
}

/** What is worked out once for a list, and serves all its rounds. */
export interface PreparedList {
  /** Those that can be played, as the list has them. */
  entries: readonly Entry[];
  /** The length of a cycle, in which a word that is listed twice comes once. */
  wordCount: number;
  /** How many entries do not suit the variant. */
  leftOut: number;
  ownWords: boolean;
  /** The words first, then their translations if those are played. */
  sides: readonly Side[];
}

/** An entry with no translation is only ever played forward. */
const canReverse = ({ word, hint }: Entry) => hint !== null && hasLetter(hint) && hasLetter(word);

function cardsOf(list: WordSet, entries: readonly Entry[], isReversed: boolean): Card[] {
  return entries.map((listed) => {
    const written = isReversed ? listed.hint! : listed.word;
    const forms = formsOf(written, list);
    const [word, hint] = [forms[0]!, isReversed ? listed.word : listed.hint];
    const isAsListed = !isReversed && word === written;
    return { listed, entry: isAsListed ? listed : { ...listed, word, hint }, written, forms };
  });
}

/** The same array where possible, since a variant or the coach may keep an index for it. */
function entriesOf(cards: readonly Card[], { entries }: WordSet): readonly Entry[] {
  const isSame =
    cards.length === entries.length && cards.every(({ entry }, at) => entry === entries[at]);
  return isSame ? entries : cards.map(({ entry }) => entry);
}

/** A list with what goes on the board for each word, such as a coach needs to know. */
export function playedWords(list: WordSet, isReversed = false): WordSet {
  const { language, hintLanguage } = list;
  const turns = isReversed && hintLanguage !== undefined;
  const cards = cardsOf(list, turns ? list.entries.filter(canReverse) : list.entries, turns);
  const entries = entriesOf(cards, list);
  if (turns) return { ...list, entries, language: hintLanguage, hintLanguage: language };
  return entries === list.entries ? list : { ...list, entries };
}

/** Throws a `VariantError` if the variant's `suits` fails. */
export function prepareList(list: WordSet, match: Match, variant: Variant): PreparedList {
  const { direction = 'forward' } = list.hintLanguage ? match.settings : {};
  const entries = list.entries.filter(({ word }) => hasLetter(word));
  const forward = direction === 'reverse' ? entries.filter((one) => !canReverse(one)) : entries;
  const sides = [prepareSide(list, forward, false, match, variant)];
  if (direction !== 'forward') {
    sides.push(prepareSide(list, entries.filter(canReverse), true, match, variant));
  }
  const suited = new Set(sides.flatMap(({ cards }) => cards.map(({ listed }) => listed)));
  const playable = entries.filter((entry) => suited.has(entry));
  return {
    entries: playable,
    wordCount: new Set(playable.map(({ word }) => word)).size,
    leftOut: entries.length - playable.length,
    ownWords: list.own ?? false,
    sides,
  };
}

function prepareSide(
  list: WordSet,
  listed: readonly Entry[],
  isReversed: boolean,
  { settings, options }: Match,
  variant: Variant,
): Side {
  const all = cardsOf(list, listed, isReversed);
  const context = { entries: entriesOf(all, list), options };
  const cards = callHook(variant, 'suits', v.unknown(), () =>
    variant.suits ? all.filter(({ entry }) => variant.suits!(entry, context)) : all,
  );
  const spelledAs = settings.language ?? list.language;
  const spelling = {
    language: isReversed ? list.hintLanguage! : spelledAs,
    strictAccents: Boolean(variant.strictAccents || settings.strictAccents),
  };
  const keys = variant.marksSpelling
    ? writingKeysFor(
        cards.flatMap(({ forms }) => forms),
        spelling,
      )
    : keysFor(
        cards.map(({ entry }) => entry.word),
        spelling,
      );
  return {
    isReversed,
    cards,
    entries: entriesOf(cards, list),
    language: isReversed ? list.hintLanguage! : list.language,
    hintLanguage: isReversed ? spelledAs : list.hintLanguage,
    spelling,
    keys: isTooLarge(keys) ? [] : keys,
  };
}

export const sideOf = ({ sides }: PreparedList, isReversed: boolean) =>
  sides[Number(isReversed)] ?? sides[0]!;

/** The side on which an entry is played. Chance is used only where it has two. */
export function drawSide(
  { sides }: PreparedList,
  entry: Entry,
  random: Random,
): { side: Side; card: Card } {
  const offered = sides.flatMap((side) => {
    const card = side.cards.find(({ listed }) => listed === entry);
    return card ? [{ side, card }] : [];
  });
  return offered.length > 1 ? random.pick(offered) : offered[0]!;
}
