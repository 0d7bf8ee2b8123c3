// Words of four to eight letters: everyday ones to deal, and in English all that may be tried.
import type { KnownWords, LoadedWords } from 'guess-the-word/engine';
import { DICTIONARY_LANGUAGES, loadDictionary } from './dictionary';

const IS_SHORT = /^\p{L}{4,8}$/u;
const isEnglish = (language: string) => /^en\b/i.test(language);

/** The dictionary's, with no hints, which are most of its size. */
export async function loadShortWords(wanted: string): Promise<LoadedWords> {
  const language = DICTIONARY_LANGUAGES.includes(wanted) ? wanted : 'en';
  const words = isEnglish(language)
    ? (await import('./data/short-words.json')).default
    : (await loadDictionary(language))
        .map(({ word }) => word)
        .filter((word) => IS_SHORT.test(word));
  return { words, language };
}

let english: Set<string> | undefined;

/** The other dictionaries are too small to tell that a try is no word. */
export const knownWords: KnownWords = {
  async load(language) {
    if (!isEnglish(language) || english) return;
    const { default: lines } = await import('./data/known-words.json');
    english ??= new Set(lines.flatMap((line) => line.split(' ')));
  },
  has(text, language) {
    const word = text.trim().toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
    return !english || !isEnglish(language) || !IS_SHORT.test(word) || english.has(word);
  },
};
