import { keyOf, slotsOf, type View, type WordSet } from 'guess-the-word/engine';

/** The untried letters of the words that fit the view, those in the most words first. */
export function likelyLetters({ slots, keys, spelling }: View, { entries }: WordSet): string[] {
  const unused = keys.filter(({ status }) => status === 'unused').map(({ letter }) => letter);
  const known = new Map<string, string | undefined>();
  const unusedKeyOf = (character: string) => {
    if (!known.has(character)) known.set(character, keyOf(character, unused, spelling));
    return known.get(character);
  };
  const fits = (letters: string[]) =>
    letters.length === slots.length &&
    slots.every(({ text, status }, slot) =>
      status === 'hidden' ? unusedKeyOf(letters[slot]!) : letters[slot] === text,
    );

  const counts = new Map<string, number>();
  for (const letters of entries.map(({ word }) => slotsOf(word)).filter(fits)) {
    for (const key of new Set(letters.map(unusedKeyOf))) {
      if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, one], [, other]) => other - one).map(([key]) => key);
}
