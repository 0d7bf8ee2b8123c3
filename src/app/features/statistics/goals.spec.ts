import { roundIdOfDay } from 'guess-the-word/engine';
import { milestonesOf } from './goals';
import { stillMissed, weeksOf } from './progress';
import { statisticsOf } from '../../core/progress/statistics';

const round = (day, changes = {}) => ({
  id: `round-${day}`,
  variant: 'daily',
  day: `2027-01-${String(day).padStart(2, '0')}`,
  finishedAt: day,
  answer: 'cat',
  won: true,
  mistakes: 2,
  lives: 6,
  score: 0,
  assisted: false,
  ...changes,
});
const ofDay = (day, language = 'en') =>
  round(day, { id: roundIdOfDay('daily', round(day).day, language) });
const reached = (results) =>
  Object.fromEntries(
    milestonesOf(results)
      .filter(({ reachedOn }) => reachedOn)
      .map(({ name, reachedOn }) => [name, Number(reachedOn.slice(-2))]),
  );

test('there are a dozen milestones, and none is a gift', () => {
  expect(milestonesOf([])).toHaveLength(12);
  expect(reached([round(1, { won: false, mistakes: 0 })])).toEqual({});
});

test('each is dated by the round that reached it', () => {
  const results = [
    round(1, { won: false, answer: 'Lighthouse' }),
    round(2, { mistakes: 0, assisted: true, answer: 'The Wizard of Oz' }),
    round(3, { mistakes: 5, variant: 'evil' }),
    round(4, { mistakes: 0, answer: 'lighthouse', variant: 'classic' }),
  ];
  expect(reached(results)).toEqual({
    firstWin: 2,
    lastLife: 3,
    flawless: 4,
    longWord: 4,
    threeGames: 4,
    comeback: 4,
  });
});

test('days in a row are one language’s own rounds: no gap, no practice', () => {
  const broken = [ofDay(1), ofDay(2), round(3), ofDay(3, 'es'), ofDay(4), ofDay(5)];
  expect(reached(broken).threeDays).toBeUndefined();
  expect(reached([...broken, ofDay(6)]).threeDays).toBe(6);
  expect(statisticsOf([round(1), round(2)], '2027-01-02', 'en').streak).toBe(0);
  expect(statisticsOf(broken, '2027-01-04', 'es').streak).toBe(1);
});

test('weeks run from the first that was played up to today', () => {
  expect(weeksOf([round(10), round(25, { won: false }), round(31)], '2027-01-31', 8)).toEqual([
    { weeksAgo: 3, played: 1, won: 1 },
    { weeksAgo: 2, played: 0, won: 0 },
    { weeksAgo: 1, played: 0, won: 0 },
    { weeksAgo: 0, played: 2, won: 1 },
  ]);
});

test('a word is missed until it is won', () => {
  const lost = (day, answer) => round(day, { won: false, answer });
  const results = [lost(1, 'CAT'), lost(2, 'dog'), lost(3, 'emu'), round(4), lost(5, 'dog')];
  expect(stillMissed(results).map(({ answer }) => answer)).toEqual(['dog', 'emu']);
});

test('a win does not clear a missed word that differs in case', () => {
  const results = [
    { answer: 'Weg', won: false },
    { answer: 'weg', won: true },
  ];
  expect(stillMissed(results)).toEqual([results[0]]);
});
