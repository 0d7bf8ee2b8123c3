/** What decides whether two letters are the same. */
export interface Spelling {
  language: string;
  strictAccents: boolean;
}

const UNTAILORED: Spelling = { language: 'en', strictAccents: false };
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

/** Arabic and Persian keyboards type these two letters with different codes. */
export function withOneKafAndYeh(text: string, language: string): string {
  const [kaf, yeh] = /^ar\b/.test(language) ? ['\u0643', '\u064a'] : ['\u06a9', '\u06cc'];
  return text.replace(/[\u0643\u06a9]/g, kaf).replace(/[\u064a\u06cc]/g, yeh);
}

const PLAIN = /^[a-zA-Z]*$/;
/** Letters that a collator may sort as one with a letter that they are not drawn on. */
const SORTED_ELSEWHERE = /[\u0621-\u06ffyYüÜ]/;
const SEATS: Record<string, string> = { أ: 'ا', إ: 'ا', ٱ: 'ا', ؤ: 'و', ئ: 'ي' };

/** Puts a letter with a mark on the letter that it is drawn on, where its collator does not. */
function onSeats(text: string, language: string): string {
  if (/^(sv|fi|da|n[bno])\b/.test(language)) return text.replace(/ü/gi, 'u');
  const seated = text.replace(/[أإٱؤئ]/g, (letter) => SEATS[letter]!);
  // Persian and Urdu count آ as a letter of its own, and write their yeh without dots.
  return /^(fa|ur)\b/.test(language) ? seated.replaceAll('ى', 'ي') : seated.replaceAll('آ', 'ا');
}

/** Orders texts as the language does. Those that it gives 0 for are the same. */
export function compare(one: string, other: string, spelling: Spelling): number {
  const { language, strictAccents } = spelling;
  const both = one + other;
  // Plain English needs no collator, and making the first one is a sixth of the command's start.
  if (language === 'en' && PLAIN.test(both)) {
    const [first, second] = [one.toLowerCase(), other.toLowerCase()];
    return Number(first > second) - Number(first < second);
  }
  if (!SORTED_ELSEWHERE.test(both)) return collatorOf(spelling).compare(one, other);

  const unified = (text: string) =>
    withOneKafAndYeh(strictAccents ? text : onSeats(text, language), language);
  const [first, second] = [unified(one.normalize()), unified(other.normalize())];
  const order = collatorOf(spelling).compare(first, second);
  // ة is no ت, and Lithuanian y is no i, although their dictionaries file them together.
  const hasOwnKey = /[ءةى]/.test(both) || language.startsWith('lt');
  return order || (hasOwnKey ? collatorOf(UNTAILORED).compare(first, second) : 0);
}
