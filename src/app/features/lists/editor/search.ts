/** Case and accents do not count in a search. */
export const searchable = (text: string) =>
  text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** Unicode's order opens with faces and people, but lists are more often about what follows. */
const FIRST_ANIMAL = '🐒';

/** Each picture once, under the first name that fits. One named exactly so comes first. */
export function picturesMatching(tables: readonly ReadonlyMap<string, string>[], query: string) {
  const wanted = searchable(query.trim());
  const named = tables.flatMap((table) => {
    const all = Array.from(table, ([name, picture]) => ({ name, picture }));
    const first = Math.max(
      0,
      all.findIndex(({ picture }) => picture === FIRST_ANIMAL),
    );
    return [...all.slice(first), ...all.slice(0, first)];
  });
  const fitting = [
    ...named.filter(({ name }) => searchable(name) === wanted),
    ...named.filter(({ name }) => searchable(name).includes(wanted)),
  ];
  const seen = new Set<string>();
  return fitting.filter(({ picture }) => !seen.has(picture) && seen.add(picture));
}
