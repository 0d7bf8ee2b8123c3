const TABLES = new Map<string, () => Promise<{ default: Record<string, string> }>>([
  ['en', () => import('./data/suggestions-en.json')],
  ['es', () => import('./data/suggestions-es.json')],
  ['fr', () => import('./data/suggestions-fr.json')],
  ['de', () => import('./data/suggestions-de.json')],
  ['pt', () => import('./data/suggestions-pt.json')],
  ['uk', () => import('./data/suggestions-uk.json')],
  ['ar', () => import('./data/suggestions-ar.json')],
]);

/** An emoji for each of a language's words that has one, by the word in small letters. */
export async function picturesOf(language: string): Promise<ReadonlyMap<string, string>> {
  const table = await TABLES.get(language.split('-')[0]!)?.();
  return new Map(Object.entries(table?.default ?? {}));
}
