// The one rule for marks, which the pupil's page, the wall, the markbook and every export use.
import type { Entry } from 'guess-the-word/engine';
import type { Assignment, Go, WordMark } from 'guess-the-word/records';

export interface Tally {
  right: number;
  /** Right with no mistake. In Spelling, that is at the first try. */
  rightFirstTime: number;
  /** How many words count. */
  of: number;
}

export interface Score extends Tally {
  state: 'missing' | 'started' | 'finished';
}

/** A go without its words, so that it is as small at the last word as at the first. */
export interface GoSummary extends Omit<Go, 'marks'> {
  played: number;
  right: number;
  rightFirstTime: number;
}

export function summarizeGo({ marks, ...go }: Go): GoSummary {
  return {
    ...go,
    played: marks.length,
    right: marks.filter(({ mark }) => mark !== null).length,
    rightFirstTime: marks.filter(({ mark }) => mark === 0).length,
  };
}

export function scoreOf({ right, rightFirstTime, played, left, isFinished }: GoSummary): Score {
  return { state: isFinished ? 'finished' : 'started', right, rightFirstTime, of: played + left };
}

export function sumOf(tallies: readonly Tally[]): Tally {
  const sum = (field: keyof Tally) => tallies.reduce((all, tally) => all + tally[field], 0);
  return { right: sum('right'), rightFirstTime: sum('rightFirstTime'), of: sum('of') };
}

/** From 0 to 1, or null where no word counts. */
export const shareOf = ({ right, of }: Tally) => (of > 0 ? right / of : null);

/** Work that is still under way would pull an average down, and missing work is no score. */
export function countsInAverage({ state }: Score, isClosed: boolean): boolean {
  return state === 'finished' || (state === 'started' && isClosed);
}

/** How one word went, over any number of pupils and assignments. */
export interface WordStatistics {
  entry: Entry;
  language: string;
  played: number;
  missed: number;
  /** Made by those who got it right. */
  mistakes: number;
  /** The commonest first. */
  misspellings: { text: string; count: number }[];
}

export interface PlayedWords {
  assignment: Pick<Assignment, 'entries' | 'settings'>;
  marks: readonly WordMark[];
}

export function statisticsByWord(played: readonly PlayedWords[]): WordStatistics[] {
  const found = new Map<string, WordStatistics>();
  for (const { assignment, marks } of played) {
    const { language } = assignment.settings;
    for (const { word, mark, wrote } of marks) {
      const key = `${language} ${word}`;
      const statistics = found.get(key) ?? {
        entry: assignment.entries.find((entry) => entry.word === word) ?? { word, hint: null },
        language,
        played: 0,
        missed: 0,
        mistakes: 0,
        misspellings: [],
      };
      found.set(key, statistics);
      statistics.played++;
      statistics.missed += Number(mark === null);
      statistics.mistakes += mark ?? 0;
      for (const text of new Set(mark === 0 ? [] : wrote)) {
        const known = statistics.misspellings.find((other) => other.text === text);
        if (known) known.count++;
        else statistics.misspellings.push({ text, count: 1 });
      }
    }
  }
  const all = [...found.values()];
  for (const { misspellings } of all) misspellings.sort((one, other) => other.count - one.count);
  return all;
}

/** By the share who missed them, and then by mistakes. A word that troubled nobody is not hard. */
export function hardestWords<Word extends Pick<WordStatistics, 'played' | 'missed' | 'mistakes'>>(
  words: readonly Word[],
): Word[] {
  return words
    .filter(({ missed, mistakes }) => missed + mistakes > 0)
    .sort(
      (one, other) =>
        other.missed / other.played - one.missed / one.played ||
        other.mistakes / other.played - one.mistakes / one.played,
    );
}
