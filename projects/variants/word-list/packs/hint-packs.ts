import type { Entry } from 'guess-the-word/engine';

type HintPack = () => Promise<{ hints: Record<string, string> }>;

/** By language, then by theme. A pack's words are fetched only when it is chosen. */
export const HINT_PACKS: Record<string, Record<string, HintPack>> = {
  en: {
    animals: () => import('./en/animals'),
    food: () => import('./en/food'),
    music: () => import('./en/music'),
    nature: () => import('./en/nature'),
    space: () => import('./en/space'),
    sports: () => import('./en/sports'),
  },
  es: {
    animals: () => import('./es/animals'),
    food: () => import('./es/food'),
    music: () => import('./es/music'),
    nature: () => import('./es/nature'),
    space: () => import('./es/space'),
    sports: () => import('./es/sports'),
    starter: () => import('./es/starter'),
  },
  fr: {
    animals: () => import('./fr/animals'),
    food: () => import('./fr/food'),
    music: () => import('./fr/music'),
    nature: () => import('./fr/nature'),
    space: () => import('./fr/space'),
    sports: () => import('./fr/sports'),
    starter: () => import('./fr/starter'),
  },
  de: {
    animals: () => import('./de/animals'),
    food: () => import('./de/food'),
    music: () => import('./de/music'),
    nature: () => import('./de/nature'),
    space: () => import('./de/space'),
    sports: () => import('./de/sports'),
    starter: () => import('./de/starter'),
  },
  pt: {
    animals: () => import('./pt/animals'),
    food: () => import('./pt/food'),
    music: () => import('./pt/music'),
    nature: () => import('./pt/nature'),
    space: () => import('./pt/space'),
    sports: () => import('./pt/sports'),
  },
};

export async function loadHints(pack: HintPack): Promise<Entry[]> {
  return Object.entries((await pack()).hints).map(([word, hint]) => ({ word, hint }));
}
