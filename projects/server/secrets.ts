// Codes, cards, phrases and tokens: how they are made, and how they are stored.
import { hash, randomInt, timingSafeEqual } from 'node:crypto';
import { CODE_CHARACTERS, CODE_LENGTH, codeIn } from 'guess-the-word/classroom';
import type { Random } from 'guess-the-word/engine';

const CARD_LENGTH = 10;
const PHRASE_LENGTH = 20;

/** Tokens and phrases are long and random, so a fast hash with no salt is enough. */
export const hashOf = (secret: string) => hash('sha256', secret, 'base64url');

export function hasHash(secret: string, wanted: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(secret)), Buffer.from(wanted));
}

/** A pupil must not be able to work out the next word or spin from the earlier ones. */
export const unpredictable: Random = {
  below: (count) => randomInt(count),
  pick: (items) => items[randomInt(items.length)]!,
};

export const newCode = () => randomCharacters(CODE_LENGTH);
/** 46 bits, which the limit on wrong cards puts out of reach. */
export const newCard = () => randomCharacters(CARD_LENGTH);
/** 92 bits, for a teacher or an invitation. */
export const newPhrase = () => inGroups(randomCharacters(PHRASE_LENGTH), 4);

export const formatCard = (card: string) => inGroups(card, 5);

/** However a phrase is typed or pasted. A token is far longer. */
export const isPhrase = (key: string) => codeIn(key).length === PHRASE_LENGTH;
export const hashOfKey = (key: string) => hashOf(isPhrase(key) ? codeIn(key) : key);

function randomCharacters(length: number): string {
  const characters = [...CODE_CHARACTERS];
  return Array.from({ length }, () => unpredictable.pick(characters)).join('');
}

const inGroups = (text: string, size: number) =>
  text.match(new RegExp(`.{${size}}`, 'g'))!.join('-');
