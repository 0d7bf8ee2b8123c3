import { variantTexts, type Message, type Variant } from 'guess-the-word/engine';
import { messages as m } from './messages';
import type { GameSummary } from '../../core/progress/game-summaries';

const latest = (summaries: readonly GameSummary[], timeOf: (summary: GameSummary) => number) =>
  summaries.toSorted((one, other) => timeOf(other) - timeOf(one))[0];

/** The round in progress, else today's word, else the game that was played last. */
export function nextUp(
  summaries: readonly GameSummary[],
  today: string,
): { variant: Variant; label: Message } | undefined {
  const named = ({ variant }: GameSummary, label: typeof m.playOn) => ({
    variant,
    label: label({ name: variantTexts(variant).name }),
  });
  const underWay = latest(summaries, ({ underWayAt }) => underWayAt ?? 0);
  if (underWay?.underWayAt) return named(underWay, m.carryOn);

  const daily = summaries.find(({ isDaily }) => isDaily);
  if (daily && !daily.statistics.days.has(today)) {
    return { variant: daily.variant, label: m.playToday };
  }
  const others = summaries.filter(({ isDaily }) => !isDaily);
  const last = latest(others, ({ results }) => results.at(-1)?.finishedAt ?? 0);
  return last && named(last, m.playOn);
}
