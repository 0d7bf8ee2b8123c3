import {
  dayNumber,
  hasLetter,
  characters,
  languageOfDayRound,
  type RoundResult,
} from 'guess-the-word/engine';

/** What is counted towards milestones. Each only ever grows. */
interface Tally {
  wins: number;
  flawless: number;
  narrow: number;
  winsInARow: number;
  daysInARow: number;
  longestWord: number;
  games: number;
  comebacks: number;
}

const GOALS = {
  firstWin: ['wins', 1],
  tenWins: ['wins', 10],
  hundredWins: ['wins', 100],
  flawless: ['flawless', 1],
  lastLife: ['narrow', 1],
  fiveInARow: ['winsInARow', 5],
  threeDays: ['daysInARow', 3],
  sevenDays: ['daysInARow', 7],
  thirtyDays: ['daysInARow', 30],
  longWord: ['longestWord', 10],
  threeGames: ['games', 3],
  comeback: ['comebacks', 1],
} as const satisfies Record<string, [keyof Tally, number]>;

export interface Milestone {
  name: keyof typeof GOALS;
  goal: number;
  progress: number;
  /** The day of the round that reached it. */
  reachedOn: string | null;
}

/** Milestones are never stored, so they are as true as the results, which come oldest first. */
export function milestonesOf(results: readonly RoundResult[]): Milestone[] {
  const milestones = Object.entries(GOALS).map(([name, [, goal]]): Milestone => ({
    name: name as Milestone['name'],
    goal,
    progress: 0,
    reachedOn: null,
  }));
  const count = counter();
  for (const result of results) {
    const tally = count(result);
    for (const milestone of milestones) {
      milestone.progress = Math.min(milestone.goal, tally[GOALS[milestone.name][0]]);
      if (milestone.progress === milestone.goal) milestone.reachedOn ??= result.day;
    }
  }
  return milestones;
}

/** The letters of an answer's longest word. */
export function longestWordIn(answer: string): number {
  return Math.max(...answer.split(' ').map((word) => characters(word).filter(hasLetter).length));
}

function counter(): (result: RoundResult) => Tally {
  const tally: Tally = {
    wins: 0,
    flawless: 0,
    narrow: 0,
    winsInARow: 0,
    daysInARow: 0,
    longestWord: 0,
    games: 0,
    comebacks: 0,
  };
  const [missed, gamesWon] = [new Set<string>(), new Set<string>()];
  const runEndingOn = new Map<string, number>();
  let run = 0;

  return ({ id, variant, day, answer, won, mistakes, lives, assisted }) => {
    run = won ? run + 1 : 0;
    if (!won) {
      missed.add(answer.toLowerCase());
      return tally;
    }
    tally.wins++;
    tally.flawless += Number(mistakes === 0 && !assisted);
    tally.narrow += Number(lives > 1 && mistakes === lives - 1);
    tally.winsInARow = Math.max(tally.winsInARow, run);
    tally.longestWord = Math.max(tally.longestWord, longestWordIn(answer));
    tally.games = gamesWon.add(variant).size;
    tally.comebacks += Number(missed.has(answer.toLowerCase()));

    const language = languageOfDayRound(id);
    if (language) {
      const keyOf = (number: number) => `${variant} ${language} ${number}`;
      const days = (runEndingOn.get(keyOf(dayNumber(day) - 1)) ?? 0) + 1;
      runEndingOn.set(keyOf(dayNumber(day)), days);
      tally.daysInARow = Math.max(tally.daysInARow, days);
    }
    return tally;
  };
}
