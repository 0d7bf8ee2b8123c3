import { loadWords, variantTexts } from 'guess-the-word/engine';
import type { LearnDeck } from 'guess-the-word/records';
import { spelling } from 'guess-the-word/variants';

/** Spelling's packs are those in which every word has a clue. */
export const PACK_NAMES = variantTexts(spelling).options['pack']!.choices;

export async function packDeck(pack: string, language: string): Promise<LearnDeck> {
  const words = await loadWords(spelling, { pack }, { language });
  return { kind: 'pack', source: pack, name: '', ...words };
}
