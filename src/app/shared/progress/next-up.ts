// What the home page and the statistics show of the player's days, and offer to play next.
import { variantTexts, type Message, type Variant } from 'guess-the-word/engine';
import type { GameSummary } from '../../core/progress/game-summaries';
import { messages as m } from './messages';

export interface Offer {
  variant: Variant;
  label: Message;
}

const latest = (summaries: readonly GameSummary[], timeOf: (summary: GameSummary) => number) =>
  summaries.toSorted((one, other) => timeOf(other) - timeOf(one))[0];

function named({ variant }: GameSummary, label: typeof m.playOn): Offer {
  return { variant, label: label({ name: variantTexts(variant).name }) };
}

/** The other game whose round was left last. */
export function roundInProgress(summaries: readonly GameSummary[]): Offer | undefined {
  const others = summaries.filter(({ isDaily }) => !isDaily);
  const last = latest(others, ({ underWayAt }) => underWayAt ?? 0);
  return last?.underWayAt ? named(last, m.carryOn) : undefined;
}

/** The day's word until it is done, else a round in progress, else the game that was played last. */
export function nextUp(summaries: readonly GameSummary[], today: string): Offer | undefined {
  const daily = summaries.find(({ isDaily }) => isDaily);
  if (daily?.underWayAt) return named(daily, m.carryOn);
  if (daily && !daily.statistics.days.has(today)) {
    return { variant: daily.variant, label: m.playToday };
  }
  const others = summaries.filter(({ isDaily }) => !isDaily);
  const last = latest(others, ({ results }) => results.at(-1)?.finishedAt ?? 0);
  return roundInProgress(summaries) ?? (last && named(last, m.playOn));
}
