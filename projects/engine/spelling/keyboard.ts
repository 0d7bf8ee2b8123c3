import { isSameSpelling, markedPartOf } from './exact';
import { keyOf } from './keys';
import { alphabetOf, ALPHABETS } from './languages';
import { baseOf, hasLetter, slotsOf } from './letters';
import { compare, type Spelling } from './order';

/** The largest alphabet with A to Z beside it, so that one `DVD` costs no list its keys. */
const MOST_KEYS = 82;
/** Scripts with hundreds of letters, or thousands. */
const VAST_SCRIPT = /[\p{Ideographic}\p{sc=Ethiopic}\p{sc=Yi}]/u;

/** Whether a keyboard is of no use, so that its words are guessed whole. */
export function isTooLarge(keys: readonly string[]): boolean {
  return keys.length > MOST_KEYS || keys.some((key) => VAST_SCRIPT.test(key));
}

/**
 * The keys for a list: the language's alphabet, and whole other alphabets for the letters that it
 * lacks. A list that uses none of the language's own letters gets only those others.
 */
export function keysFor(words: readonly string[], spelling: Spelling): string[] {
  const own = distinct([...alphabetOf(spelling.language).letters], spelling);
  const used = lettersIn(words, spelling);
  const isForeign = used.length > 0 && !used.some((letter) => keyOf(letter, own, spelling));
  return covering(isForeign && !isTooLarge(used) ? [] : own, used, spelling);
}

/** Forms that a guess opens with their letter, but that a word must be written with. */
const OTHER_FORMS = [...'ςךםןףץឲๅ'];

/**
 * The keys with which the words of a list are written out. There are none where keys could not
 * write them all, as with vowel signs or katakana, so that the device's own keyboard is used.
 */
export function writingKeysFor(words: readonly string[], spelling: Spelling): string[] {
  const marked = words.map((word) => markedPartOf(word, spelling.language));
  const keys = keysFor(marked, spelling).flatMap((key) => [
    key,
    ...OTHER_FORMS.filter((form) => form !== key && keyOf(form, [key], spelling)),
  ]);
  if (isTooLarge(keys)) return [];
  const letters = [...new Set(marked.flatMap(slotsOf))].filter(hasLetter);
  const hasKey = (letter: string) =>
    keys.includes(letter) || keys.some((key) => isSameSpelling(key, letter, spelling));
  return letters.every(hasKey) ? keys : [];
}

/** Makes sure that each letter of `words` has a key. */
export function extendKeys(
  keys: readonly string[],
  words: readonly string[],
  spelling: Spelling,
): string[] {
  return covering(keys, lettersIn(words, spelling), spelling);
}

/** Keys for the missing letters alone would spell out a short list. */
function covering(keys: readonly string[], letters: string[], spelling: Spelling): string[] {
  if (isTooLarge(letters)) return distinct([...keys, ...letters], spelling);
  const missing = letters.filter((letter) => !keyOf(letter, keys, spelling));
  if (missing.length === 0) return [...keys];
  const more = smallestAlphabetFor(missing, spelling) ?? missing.flatMap(withNeighbours);
  const plain = more.map((letter) => plainest(letter, spelling));
  return covering(distinct([...keys, ...plain], spelling), missing, spelling);
}

/** Of the alphabets that have the most of these letters, the smallest. */
function smallestAlphabetFor(letters: string[], spelling: Spelling): string[] | undefined {
  const all = [...new Set(ALPHABETS.map((alphabet) => alphabet.letters).join(''))];
  const forms = letters.map((letter) =>
    all.filter((form) => compare(form, letter, spelling) === 0),
  );
  const [best] = ALPHABETS.map((alphabet) => [...alphabet.letters])
    .map((keys) => ({
      keys,
      has: forms.filter((same) => same.some((form) => keys.includes(form))).length,
      // A part of A to Z would tell more about the word than all of it.
      size: Math.max(keys.length, 26),
    }))
    .sort((one, other) => other.has - one.has || one.size - other.size);
  return best!.has > 0 ? best!.keys : undefined;
}

/** A letter that no offered alphabet has hides among those of its row in Unicode's charts. */
function withNeighbours(letter: string): string[] {
  const [first, ...marks] = letter;
  const start = first!.codePointAt(0)! & ~15;
  const row = Array.from({ length: 16 }, (_, at) => String.fromCodePoint(start + at));
  const neighbours = row.map((other) => baseOf((other + marks.join('')).normalize()));
  return [letter, ...neighbours.filter((other) => hasLetter(other) && slotsOf(other).length === 1)];
}

function lettersIn(words: readonly string[], spelling: Spelling): string[] {
  const slots = new Set<string>();
  for (const word of words) for (const slot of slotsOf(word)) slots.add(slot);
  const letters = [...slots].filter(hasLetter).map((slot) => plainest(baseOf(slot), spelling));
  return distinct(letters, spelling);
}

/** The plainest form names a key, not the form that the list happens to begin with. */
function plainest(letter: string, spelling: Spelling): string {
  const small = letter.toLocaleLowerCase(spelling.language);
  const bare = small.normalize('NFD').replace(/\p{M}/gu, '').normalize();
  return [bare, small].find((form) => compare(form, letter, spelling) === 0) ?? letter;
}

/** Sorting puts letters that are the same side by side. A Chinese list has thousands. */
function distinct(letters: string[], spelling: Spelling): string[] {
  const sorted = letters.sort((one, other) => compare(one, other, spelling));
  return sorted.filter((key, at) => at === 0 || compare(key, sorted[at - 1]!, spelling) !== 0);
}
