// Tells words from hints by how they are written. Each test takes a clean excerpt.

const SENTENCE_END = /[.!?…؟。！？]["'”’»)]?$/;
// Titles leave short words such as “of” and “the” in lower case, but never their first or last.
const NOT_TITLE_CASE = /^\p{Ll}| \p{Ll}\S*$| \p{Ll}{5}/u;
const HAS_CASE = /[\p{Lu}\p{Ll}]/u;

const wordCount = (text: string) => text.split(' ').length;

export function endsAsSentence(text: string): boolean {
  return SENTENCE_END.test(text);
}

/** It ends as a sentence does, or is a phrase that is not in Title Case. */
export function readsAsHint(text: string): boolean {
  if (endsAsSentence(text)) return true;
  return HAS_CASE.test(text)
    ? text.includes(' ') && NOT_TITLE_CASE.test(text)
    : wordCount(text) > 2;
}

/** Stricter than `readsAsHint`: “ice cream” and “part of speech” are no sentences. */
export function isSentence(text: string): boolean {
  return endsAsSentence(text) || (wordCount(text) > 3 && readsAsHint(text));
}

/** A number, date, time or amount. */
export function isNumber(text: string): boolean {
  return /\d/.test(text) && !/\p{L}/u.test(text);
}

export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}

/** A bullet or a number in front of a line. */
export const LIST_MARKER = /^ *(?:[-*+•–]|\d{1,5}[.)])[ \t]+(?=\S)/;

/** Whether a sentence holds the word in some form, going by the start of its longest part. */
export function usesWord(sentence: string, word: string): boolean {
  const [longest = ''] = (word.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [])
    .reverse()
    .sort((one, other) => other.length - one.length);
  const stem = longest.slice(0, Math.max(3, longest.length - 2));
  return stem !== '' && sentence.toLowerCase().includes(stem);
}
