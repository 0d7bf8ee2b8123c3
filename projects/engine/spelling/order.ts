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

/** Arabic and Persian keyboards type these two letters with different codes. */
export function withOneKafAndYeh(text: string, language: string): string {
  const [kaf, yeh] = /^ar\b/.test(language) ? ['\u0643', '\u064a'] : ['\u06a9', '\u06cc'];
  return text.replace(/[\u0643\u06a9]/g, kaf).replace(/[\u064a\u06cc]/g, yeh);
}

const PLAIN = /^[a-zA-Z]*$/;
const KAF_OR_YEH = /[\u0643\u06a9\u064a\u06cc]/;

/** Orders texts as the language does. Those that it gives 0 for are the same. */
export function compare(one: string, other: string, spelling: Spelling): number {
  const both = one + other;
  // Plain English needs no collator, and making the first one is a sixth of the command's start.
  if (spelling.language === 'en' && PLAIN.test(both)) {
    const [first, second] = [one.toLowerCase(), other.toLowerCase()];
    return Number(first > second) - Number(first < second);
  }
  const unified = (text: string) =>
    KAF_OR_YEH.test(both) ? withOneKafAndYeh(text.normalize(), spelling.language) : text;
  return collatorOf(spelling).compare(unified(one), unified(other));
}
