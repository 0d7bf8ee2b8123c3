import { dayNumber, type RoundResult } from 'guess-the-word/engine';

export interface Week {
  /** 0 for the seven days that end today. */
  weeksAgo: number;
  played: number;
  won: number;
}

/** Up to `most` weeks, oldest first, from the first in which a round was played. */
export function weeksOf(results: readonly RoundResult[], today: string, most: number): Week[] {
  const weeks = Array.from({ length: most }, (_, weeksAgo) => ({ weeksAgo, played: 0, won: 0 }));
  for (const { day, won } of results) {
    const week = weeks[Math.floor((dayNumber(today) - dayNumber(day)) / 7)];
    if (!week) continue;
    week.played++;
    week.won += Number(won);
  }
  return weeks.slice(0, weeks.findLastIndex(({ played }) => played > 0) + 1).reverse();
}

/** The rounds whose word was missed and has not been won since, the latest first. */
export function stillMissed(oldestFirst: readonly RoundResult[]): RoundResult[] {
  const missed = new Map<string, RoundResult>();
  for (const result of oldestFirst) {
    // Classic writes in capitals. Otherwise case can tell two words apart, as `Weg` from `weg`.
    const { answer } = result;
    const word = answer === answer.toUpperCase() ? answer.toLowerCase() : answer;
    missed.delete(word);
    if (!result.won) missed.set(word, result);
  }
  return [...missed.values()].reverse();
}
