import { lettersOf } from './languages';
import { characters, hasLetter } from './letters';

/** What decides whether two letters are the same. */
export interface Spelling {
  language: string;
  strictAccents: boolean;
}

const collators = new Map<string, Intl.Collator>();

function collatorOf({ language, strictAccents }: Spelling): Intl.Collator {
  const sensitivity = strictAccents ? 'accent' : 'base';
  const name = `${language} ${sensitivity}`;
  if (!collators.has(name)) {
    // Without the English fallback, an unknown language would follow the machine's own.
    collators.set(name, new Intl.Collator([language, 'en'], { sensitivity }));
  }
  return collators.get(name)!;
}

const PLAIN = /^[a-zA-Z]*$/;

/** Plain English needs no collator, and making the first one is a sixth of the command's start. */
function orderOf(spelling: Spelling): (one: string, other: string) => number {
  if (spelling.language !== 'en') return collatorOf(spelling).compare;
  return (one, other) => {
    if (!PLAIN.test(one + other)) return collatorOf(spelling).compare(one, other);
    const [first, second] = [one.toLowerCase(), other.toLowerCase()];
    return Number(first > second) - Number(first < second);
  };
}

/** The key that a character counts as, or undefined where it is no letter of this keyboard. */
export function keyOf(
  character: string,
  keys: readonly string[],
  spelling: Spelling,
): string | undefined {
  if (!hasLetter(character)) return undefined;
  if (keys.includes(character)) return character;
  const compare = orderOf(spelling);
  return keys.find((key) => compare(key, character) === 0);
}

/** The keyboard for a list: the language's alphabet, and any other letter that the list needs. */
export function keysFor(words: readonly string[], spelling: Spelling): string[] {
  return extendKeys([], [...lettersOf(spelling.language), ...words], spelling);
}

/** Adds a key for each letter of `words` that has none. */
export function extendKeys(
  keys: readonly string[],
  words: readonly string[],
  spelling: Spelling,
): string[] {
  const compare = orderOf(spelling);
  const used = new Set<string>();
  for (const word of words) for (const character of characters(word)) used.add(character);

  // The plainest form names a key, not the form that the list happens to begin with.
  const plainest = (letter: string) => {
    const small = letter.toLocaleLowerCase(spelling.language);
    const bare = small.normalize('NFD').replace(/\p{M}/gu, '').normalize();
    return [bare, small].find((form) => compare(form, letter) === 0) ?? letter;
  };
  // Sorting puts letters that are the same side by side. A Chinese list has thousands.
  const sorted = [...keys, ...[...used].filter(hasLetter).map(plainest)].sort(compare);
  return sorted.filter((key, place) => place === 0 || compare(key, sorted[place - 1]!) !== 0);
}

/** Every view labels every key, and changing case by language is slow. */
const labels = new Map<string, string>();

/** A key's capital, unless that would be another letter or two: `ß` must not become `SS`. */
export function labelOf(key: string, spelling: Spelling): string {
  const name = `${spelling.language} ${spelling.strictAccents} ${key}`;
  if (!labels.has(name)) labels.set(name, capitalOf(key, spelling));
  return labels.get(name)!;
}

function capitalOf(key: string, spelling: Spelling): string {
  // Greek drops the accent from a capital, which a strict keyboard needs.
  const capitals = [key.toLocaleUpperCase(spelling.language), key.toUpperCase()];
  const isSame = (capital: string) =>
    characters(capital).length === 1 && orderOf(spelling)(capital, key) === 0;
  return capitals.find(isSame)?.normalize() ?? key;
}

/** The part of a whole answer that is compared: its letters and digits. */
export function essenceOf(text: string): string {
  return characters(text)
    .filter((character) => hasLetter(character) || /\p{Nd}/u.test(character))
    .join('');
}

export function isSameAnswer(one: string, other: string, spelling: Spelling): boolean {
  return orderOf(spelling)(essenceOf(one), essenceOf(other)) === 0;
}
