// The built-in packs of words with hints or pictures, each loaded when it is chosen.
import type { LoadedWords } from 'guess-the-word/engine';
import { DICTIONARY_LANGUAGES, loadDictionary } from '../../dictionary/dictionary';
import { loadPicturePacks, type PictureTheme } from '../../pictures/pictures';
import { HINT_PACKS, loadHints } from './hint-packs';

interface Pack {
  label: string;
  load(language: string): Promise<LoadedWords>;
}

const pictures = (label: string, theme: PictureTheme): Pack => ({
  label,
  load: async (language) => ({ words: (await loadPicturePacks(language))[theme], language }),
});

/** A language that has only picture packs gets the one that is nearest to the theme. */
const themed = (label: string, theme: string, nearest: PictureTheme): Pack => ({
  label,
  async load(language) {
    const pack = HINT_PACKS[language]?.[theme];
    return pack
      ? { words: await loadHints(pack), language }
      : pictures(label, nearest).load(language);
  },
});

const starter = (label: string, language: string): Pack => ({
  label,
  load: async () => ({ words: await loadHints(HINT_PACKS[language]!['starter']!), language }),
});

/** A language that has no dictionary gets all its picture words. */
async function allWords(language: string): Promise<LoadedWords> {
  const words = DICTIONARY_LANGUAGES.includes(language)
    ? await loadDictionary(language)
    : Object.values(await loadPicturePacks(language)).flat();
  return { words, language };
}

/** By the value of the `pack` option. */
export const PACKS: Record<string, Pack> = {
  animals: themed('Animals', 'animals', 'animals'),
  food: themed('Food', 'food', 'food'),
  music: themed('Music', 'music', 'play'),
  nature: themed('Nature', 'nature', 'nature'),
  space: themed('Space', 'space', 'nature'),
  sports: themed('Sports', 'sports', 'play'),
  spanish: starter('Spanish starter', 'es'),
  french: starter('French starter', 'fr'),
  german: starter('German starter', 'de'),
  dictionary: { label: 'Big dictionary', load: allWords },
  'picture-animals': pictures('Pictures: animals', 'animals'),
  'picture-wildlife': pictures('Pictures: birds, bugs and the sea', 'wildlife'),
  'picture-fruit': pictures('Pictures: fruit and vegetables', 'fruit'),
  'picture-food': pictures('Pictures: food', 'food'),
  'picture-home': pictures('Pictures: at home', 'home'),
  'picture-body': pictures('Pictures: body and clothes', 'body'),
  'picture-travel': pictures('Pictures: travel', 'travel'),
  'picture-nature': pictures('Pictures: nature', 'nature'),
  'picture-play': pictures('Pictures: music and play', 'play'),
};
