import { isLanguage, languagesOf, type Entry } from 'guess-the-word/engine';
import type { How } from './reading';

const SAMPLE_WORDS = 1000;
const SAMPLE_LENGTH = 30;

/** A code as a file gives it, such as `pt_BR`, if it is a language's. */
export function languageOfCode(text: string): string | undefined {
  const code = text.trim().slice(0, 50).replaceAll('_', '-');
  return /^[a-z]{2,3}(-|$)/i.test(code) && isLanguage(code)
    ? code.replace(/^\w+/, (language) => language.toLowerCase())
    : undefined;
}

/** What the file says comes first. Letters settle it only where they fit a single alphabet. */
export function languageOf(
  entries: readonly Entry[],
  named: string | null,
): Pick<How, 'language' | 'languageCandidates'> {
  if (named) return { language: named, languageCandidates: [] };
  const sample: string[] = [];
  const step = Math.ceil(entries.length / SAMPLE_WORDS);
  for (let at = 0; at < entries.length; at += step) {
    sample.push(entries[at]!.word.slice(0, SAMPLE_LENGTH));
  }
  const fitting = languagesOf(sample);
  return fitting.length === 1
    ? { language: fitting[0]!, languageCandidates: [] }
    : { language: null, languageCandidates: fitting };
}
