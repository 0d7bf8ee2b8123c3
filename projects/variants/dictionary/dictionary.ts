// Everyday words in five languages, which `npm run dictionary` writes.
import type { Entry } from 'guess-the-word/engine';
import type { Openings } from 'guess-the-word/solver';

const withoutHints = (file: { default: string[] }) =>
  file.default.map((word) => ({ word, hint: null }));

const DICTIONARIES: Record<string, () => Promise<Entry[]>> = {
  en: async () =>
    (await import('./data/dictionary.json')).default.map(([word, hint]) => ({
      word: word!,
      hint: hint!,
    })),
  es: () => import('./data/es.json').then(withoutHints),
  fr: () => import('./data/fr.json').then(withoutHints),
  de: () => import('./data/de.json').then(withoutHints),
  pt: () => import('./data/pt.json').then(withoutHints),
};

export const DICTIONARY_LANGUAGES: readonly string[] = Object.keys(DICTIONARIES);

const loaded: Record<string, readonly Entry[]> = {};

/**
 * Everyday words, fetched on first use. Every call gives the same array. Only the English ones have
 * hints. Rejects with a `RangeError` for a language that is not among `DICTIONARY_LANGUAGES`.
 */
export async function loadDictionary(language = 'en'): Promise<readonly Entry[]> {
  if (!DICTIONARY_LANGUAGES.includes(language)) {
    throw new RangeError(
      `There is no dictionary in ${language}, only in ${DICTIONARY_LANGUAGES.join(', ')}.`,
    );
  }
  const entries = loaded[language] ?? (await DICTIONARIES[language]!());
  return (loaded[language] ??= entries);
}

/**
 * The coach's proven openings for the dictionary, written by `npm run openings`. They may be given
 * to a coach of any list, which ignores those that are not about its words.
 */
export async function loadOpenings(): Promise<Openings> {
  // TypeScript reads each pair in a JSON file as an array of any length.
  return (await import('./data/openings.json')).default as unknown as Openings;
}
