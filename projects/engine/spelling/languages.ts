import table from './alphabets.json';
import { baseOf, hasLetter, slotsOf } from './letters';
import { withOneKafAndYeh } from './order';

export interface Language {
  code: string;
  name: string;
  /**
   * The single letters of CLDR's main exemplar set. Of letters that count as the same, the first
   * names their key, so alef stands before hamza.
   */
  letters: string;
}

export interface Alphabet extends Language {
  /** The words that `&` stands for. */
  ands: string[];
  /** Two or three characters that count as one letter, such as Dutch `ij`. */
  digraphs: string[];
}

/** The most widely played come first. `scripts/alphabets.ts` makes the table from CLDR. */
export const ALPHABETS: readonly Alphabet[] = (table as string[][]).map(
  ([code = '', name = '', letters = '', ands = '', digraphs = '']) => ({
    code,
    name,
    letters: letters.replace(/(.)-(?=(.))/g, (_, first, next) => rangeOf(first, next)),
    ands: ands.match(/\S+/g) ?? [],
    digraphs: digraphs.match(/\S+/g) ?? [],
  }),
);

/** The letters from `first` up to, but not including, `next`. */
function rangeOf(first: string, next: string): string {
  const start = first.charCodeAt(0);
  const length = next.charCodeAt(0) - start;
  return String.fromCharCode(...Array.from({ length }, (_, at) => start + at));
}

/** English, then the others by name. */
export const LANGUAGES: readonly Language[] = [
  ALPHABETS[0]!,
  ...ALPHABETS.slice(1).sort((one, other) => (one.name < other.name ? -1 : 1)),
].map(({ code, name, letters }) => ({ code, name, letters }));

/** Whether letters can be compared in this language: a code such as `es` or `pt-BR`. */
export function isLanguage(code: string): boolean {
  try {
    // A browser may lack an offered language's collator, and then compares as in English.
    return offered(code) !== undefined || Intl.Collator.supportedLocalesOf(code).length > 0;
  } catch {
    return false;
  }
}

function offered(code: string): Alphabet | undefined {
  const withCode = (language: string) => ALPHABETS.find((known) => known.code === language);
  // The first use of `Intl` is a good part of the command's start.
  return withCode(code) ?? withCode(new Intl.Locale(code).language.replace(/^n[bn]$/, 'no'));
}

/** A language without an alphabet of its own borrows the English one. */
export function alphabetOf(code: string): Alphabet {
  return offered(code) ?? ALPHABETS[0]!;
}

const SAMPLE_SIZE = 2000;
/** One word in fifty may be a loan, such as `café` in an English list. */
const LOAN_SHARE = 0.02;

/**
 * The codes of the offered languages whose alphabets spell these words, the likeliest first.
 * Letters seldom settle it: `gato` fits dozens. It is empty where no alphabet spells most of them.
 */
export function languagesOf(words: readonly string[]): string[] {
  const step = Math.ceil(words.length / SAMPLE_SIZE);
  const sample = words.filter((word, at) => at % step === 0 && hasLetter(word)).map(plainLetters);
  const fits = ALPHABETS.map(({ code, letters }) => {
    const known = new Set(withOneKafAndYeh(letters, 'fa'));
    return { code, count: sample.filter((word) => word.every((one) => known.has(one))).length };
  });
  const best = Math.max(...fits.map(({ count }) => count));
  const enough = Math.max(best - sample.length * LOAN_SHARE, sample.length / 2, 1);
  return fits.filter(({ count }) => count >= enough).map(({ code }) => code);
}

/** A word's letters as the table writes them. */
function plainLetters(word: string): string[] {
  const small = withOneKafAndYeh(word.replaceAll('İ', 'i').toLowerCase(), 'fa');
  return slotsOf(small.replace(/[ぁ-ゖァ-ヺ]/g, 'あ'))
    .filter(hasLetter)
    .map(baseOf);
}
