import { variantTexts, type RoundResult, type Text } from 'guess-the-word/engine';
import type { GameSummary } from '../../core/progress/game-summaries';
import { messages as m } from './messages';
import { longestWordIn } from './goals';

const greatest = <Item>(items: readonly Item[], sizeOf: (item: Item) => number) =>
  items.reduce<Item | undefined>(
    (best, item) => (best === undefined || sizeOf(item) > sizeOf(best) ? item : best),
    undefined,
  );

/** Each as its name and its value. There are none before the first win. */
export function bestsOf(summaries: readonly GameSummary[], language: string): [Text, string][] {
  const { format } = new Intl.NumberFormat(language);
  const wins = summaries.flatMap(({ results }) => results).filter(({ won }) => won);
  if (wins.length === 0) return [];

  const words = wins.flatMap(({ answer }) => answer.split(' '));
  const scores = summaries.flatMap(({ variant, results }): [Text, string][] => {
    const best = greatest(results, ({ score }) => score)?.score;
    const name = m.bestScore({ name: variantTexts(variant).name });
    return best ? [[name, `${variant.scoring?.prefix ?? ''}${format(best)}`]] : [];
  });
  return [
    [m.longestWord, greatest(words, longestWordIn)!],
    [m.bestDay, format(mostInADay(wins))],
    ...scores,
  ];
}

function mostInADay(results: readonly RoundResult[]): number {
  const byDay = new Map<string, number>();
  for (const { day } of results) byDay.set(day, (byDay.get(day) ?? 0) + 1);
  return Math.max(...byDay.values());
}
