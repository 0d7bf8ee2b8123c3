let segmenter: Intl.Segmenter | undefined;

// Latin, Greek, Cyrillic, Hebrew and Arabic without combining marks, where each code unit is a
// character. Segmenting is slow on large lists.
const ONE_UNIT_EACH =
  /^[\u0020-\u02ff\u0386\u0388-\u0482\u048a-\u052f\u05d0-\u05ea\u0621-\u064a]*$/;
// Modifier letters are left out: the Ukrainian apostrophe and the Arabic tatweel are not guessed.
const LETTER = /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u;

/** Splits text into the characters that a reader perceives, however they were composed. */
export function characters(text: string): string[] {
  if (ONE_UNIT_EACH.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text.normalize('NFC')), ({ segment }) => segment);
}

/** Whether there is anything to guess. Only letters are hidden, so `300` cannot be played. */
export function hasLetter(text: string): boolean {
  return LETTER.test(text);
}
