import { dayNumber, languageOfDayRound, type RoundResult } from 'guess-the-word/engine';

export interface Statistics {
  played: number;
  won: number;
  assisted: number;
  score: number;
  streak: number;
  bestStreak: number;
  /** How many rounds were won with no mistake, with one, and so on. */
  winsByMistakes: number[];
  /** Whether each day's own round was won, for a variant that has one. */
  days: Map<string, boolean>;
}

/**
 * Works one variant's statistics out from its results, which may come in any order. With
 * `dayLanguage` the streak is that language's days won in a row, which practice never adds to.
 */
export function statisticsOf(
  results: readonly RoundResult[],
  today: string,
  dayLanguage: string | null = null,
): Statistics {
  const wins = results.filter(({ won }) => won);
  const roundsOfDay = results.filter(({ id }) => languageOfDayRound(id) === (dayLanguage ?? 'en'));
  const days = new Map(roundsOfDay.map(({ day, won }) => [day, won]));
  const byTime = results.toSorted((one, other) => one.finishedAt - other.finishedAt);

  const winsByMistakes: number[] = [];
  for (const { mistakes } of wins) winsByMistakes[mistakes] = (winsByMistakes[mistakes] ?? 0) + 1;

  return {
    played: results.length,
    won: wins.length,
    assisted: results.filter(({ assisted }) => assisted).length,
    score: results.reduce((sum, { score }) => sum + score, 0),
    ...streaksOf(
      dayLanguage || days.size > 0 ? dayByDay(days, today) : byTime.map(({ won }) => won),
    ),
    winsByMistakes: Array.from(winsByMistakes, (count) => count ?? 0),
    days,
  };
}

/** The days' outcomes in order, with a loss for each gap. Today is no gap: it can still be won. */
function dayByDay(days: ReadonlyMap<string, boolean>, today: string): boolean[] {
  const played = [...days.keys()].sort();
  return played.flatMap((day, place) => {
    const isFollowedByGap = dayNumber(played[place + 1] ?? today) - dayNumber(day) > 1;
    return isFollowedByGap ? [days.get(day)!, false] : [days.get(day)!];
  });
}

function streaksOf(outcomes: readonly boolean[]) {
  let [streak, bestStreak] = [0, 0];
  for (const won of outcomes) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}
