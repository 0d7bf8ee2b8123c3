let segmenter: Intl.Segmenter | undefined;

// Latin, Greek, Cyrillic, Hebrew and Arabic without combining marks, where each code unit is a
// character. Segmenting is slow on large lists.
const ONE_UNIT_EACH =
  /^[\u0020-\u02ff\u0386\u0388-\u0482\u048a-\u052f\u05d0-\u05ea\u0621-\u064a]*$/;
// Modifier letters are left out: the Ukrainian apostrophe and the Arabic tatweel are not guessed.
const LETTER = /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u;
// The scripts of India, then Thai, Lao, Burmese and Khmer, and Hangul once it is opened.
const BASE = '(?=\\p{Lo})[\\u0900-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3131-\\u3163]';
const BASE_WITH_MARKS = new RegExp(`(${BASE}[\\p{M}\\u200c\\u200d]*)`, 'u');
// Hebrew and Arabic vowel points are no accents, so they need no key even where accents count.
const KEYED_BY_BASE = new RegExp(`^(?:${BASE}|[\\u05d0-\\u06ff])(?=\\P{L}*$)`, 'u');

/** Splits text into the characters that a reader perceives, however they were composed. */
export function characters(text: string): string[] {
  if (ONE_UNIT_EACH.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text.normalize('NFC')), ({ segment }) => segment);
}

/**
 * Splits an answer into the places of the board. A slot is a letter with its marks, so a conjunct
 * splits after its virama, and a Hangul syllable opens into its jamo.
 */
export function slotsOf(text: string): string[] {
  if (ONE_UNIT_EACH.test(text)) return text.split('');
  return openHangul(text.normalize('NFC'))
    .split(BASE_WITH_MARKS)
    .flatMap((part, at) => (at % 2 ? part : characters(part)));
}

/** The letter by which a slot is guessed: `क` for `कि`. Accents are left to the collator. */
export function baseOf(slot: string): string {
  if (slot < '\u05d0') return slot;
  const letters = openHangul(slot.normalize('NFC'));
  return KEYED_BY_BASE.exec(letters)?.[0] ?? letters;
}

/** Whether there is anything to guess. Only letters are hidden, so `300` cannot be played. */
export function hasLetter(text: string): boolean {
  return LETTER.test(text);
}

// In Unicode's order. A double final such as ㄺ is two letters, as it is on a keyboard.
const INITIALS = 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ';
const VOWELS = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ';
const FINALS =
  'ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ';
/** The finals as an input method gives them when they stand alone. */
const LONE_FINALS = 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ';

const from = (first: number, letters: Iterable<string>) =>
  [...letters].map((letter, at) => [String.fromCharCode(first + at), letter] as const);

const LETTERS = new Map([
  ...from(0x1100, INITIALS),
  ...from(0x1161, VOWELS),
  ...from(0x11a8, FINALS.split(' ')),
  ...FINALS.split(' ').map((letters, at) => [LONE_FINALS[at]!, letters] as const),
]);

/** Opens each Hangul syllable into its letters: `학교` gives `ㅎㅏㄱㄱㅛ`. Other text stays. */
export function openHangul(text: string): string {
  return text.replace(/\p{sc=Hangul}/gu, (syllable) =>
    [...syllable.normalize('NFD')].map((jamo) => LETTERS.get(jamo) ?? jamo).join(''),
  );
}
