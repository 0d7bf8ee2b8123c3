// Words with an emoji for a clue, which `npm run dictionary` writes from CLDR.
import type { Entry } from 'guess-the-word/engine';

export type PictureTheme =
  'animals' | 'wildlife' | 'fruit' | 'food' | 'home' | 'body' | 'travel' | 'nature' | 'play';
type Pictures = Record<string, string>;

const PACKS: Record<string, () => Promise<{ default: Record<PictureTheme, Pictures> }>> = {
  en: () => import('./data/packs-en.json'),
  es: () => import('./data/packs-es.json'),
  fr: () => import('./data/packs-fr.json'),
  de: () => import('./data/packs-de.json'),
  pt: () => import('./data/packs-pt.json'),
  uk: () => import('./data/packs-uk.json'),
  ar: () => import('./data/packs-ar.json'),
};

export const PICTURE_LANGUAGES = Object.keys(PACKS);

export async function loadPicturePacks(language: string): Promise<Record<PictureTheme, Entry[]>> {
  const packs = Object.entries((await PACKS[language]!()).default).map(([theme, pictures]) => [
    theme,
    Object.entries(pictures).map(([word, picture]) => ({ word, hint: null, picture })),
  ]);
  return Object.fromEntries(packs);
}
