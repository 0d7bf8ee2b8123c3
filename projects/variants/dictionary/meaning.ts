import type { Entry } from 'guess-the-word/engine';
import { HINT_PACKS, loadHints } from '../word-list/packs/hint-packs';
import { loadDictionary } from './dictionary';

/** The hint that the dictionary or a pack has for a word, in any case, or null. */
export async function meaningOf(word: string, language = 'en'): Promise<string | null> {
  const code = language.split('-')[0]!;
  const wanted = word.normalize().toLowerCase();
  const hintIn = (entries: readonly Entry[]) =>
    entries.find((entry) => entry.word.toLowerCase() === wanted)?.hint;

  const definition = code === 'en' ? hintIn(await loadDictionary()) : null;
  if (definition) return definition;
  const packs = await Promise.all(Object.values(HINT_PACKS[code] ?? {}).map(loadHints));
  return hintIn(packs.flat()) ?? null;
}
