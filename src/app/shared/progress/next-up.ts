import { variantTexts, type Message, type Variant } from 'guess-the-word/engine';
import { messages as m } from './messages';
import type { Standing } from '../../core/progress/standings';

const latest = (standings: readonly Standing[], timeOf: (standing: Standing) => number) =>
  standings.toSorted((one, other) => timeOf(other) - timeOf(one))[0];

/** The round in progress, else today's word, else the game that was played last. */
export function nextUp(
  standings: readonly Standing[],
  today: string,
): { variant: Variant; label: Message } | undefined {
  const named = ({ variant }: Standing, label: typeof m.playOn) => ({
    variant,
    label: label({ name: variantTexts(variant).name }),
  });
  const underWay = latest(standings, ({ underWayAt }) => underWayAt ?? 0);
  if (underWay?.underWayAt) return named(underWay, m.carryOn);

  const daily = standings.find(({ isDaily }) => isDaily);
  if (daily && !daily.statistics.days.has(today)) {
    return { variant: daily.variant, label: m.playToday };
  }
  const others = standings.filter(({ isDaily }) => !isDaily);
  const last = latest(others, ({ results }) => results.at(-1)?.finishedAt ?? 0);
  return last && named(last, m.playOn);
}
