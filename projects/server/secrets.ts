import { hash, randomInt, timingSafeEqual } from 'node:crypto';
import { CODE_CHARACTERS, CODE_LENGTH } from 'guess-the-word/classroom';
import type { Random } from 'guess-the-word/engine';

/** Tokens are long and random, so a fast hash with no salt is enough. */
export const hashOf = (secret: string) => hash('sha256', secret, 'base64url');

export function hasHash(secret: string, wanted: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(secret)), Buffer.from(wanted));
}

/** A pupil must not be able to work out the next word or spin from the earlier ones. */
export const unpredictable: Random = {
  below: (count) => randomInt(count),
  pick: (items) => items[randomInt(items.length)]!,
};

export function newCode(): string {
  const characters = [...CODE_CHARACTERS];
  return Array.from({ length: CODE_LENGTH }, () => unpredictable.pick(characters)).join('');
}
