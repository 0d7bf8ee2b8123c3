import { statisticsOf } from './statistics';

const round = (finishedAt, won, more = {}) => ({
  id: `round-${finishedAt}`,
  variant: 'movies',
  day: '2027-03-01',
  finishedAt,
  answer: 'Up',
  won,
  mistakes: won ? 0 : 3,
  lives: 3,
  score: 0,
  assisted: false,
  ...more,
});
const onDay = (day, won = true) =>
  round(Date.parse(day), won, { variant: 'daily', id: `daily:${day}`, day });

test('nothing played gives zeros', () => {
  expect(statisticsOf([], '2027-03-01')).toMatchObject({
    played: 0,
    streak: 0,
    winsByMistakes: [],
  });
});

test('counts rounds, money and mistakes', () => {
  const results = [
    round(1, true, { score: 70, mistakes: 2 }),
    round(2, false),
    round(3, true, { score: 50, assisted: true }),
  ];
  expect(statisticsOf(results, '2027-03-01')).toMatchObject({
    played: 3,
    won: 2,
    assisted: 1,
    score: 120,
    winsByMistakes: [1, 0, 1],
  });
});

test('streaks follow the order of play, not the order of a merge', () => {
  const merged = [round(5, true), round(1, true), round(4, false), round(2, true), round(3, true)];
  expect(statisticsOf(merged, '2027-03-01')).toMatchObject({ streak: 1, bestStreak: 3 });
});

describe('a streak of days', () => {
  // The clocks of Europe change on the 28th.
  const days = ['2027-03-27', '2027-03-28', '2027-03-29'].map((day) => onDay(day));

  test.each([
    ['2027-03-29', 3],
    ['2027-03-30', 3],
    ['2027-03-31', 0],
  ])('on %s is %i', (today, streak) => {
    expect(statisticsOf(days, today)).toMatchObject({ streak, bestStreak: 3 });
  });

  test('begins again after a day missed or lost', () => {
    expect(statisticsOf([...days, onDay('2027-03-31')], '2027-03-31').streak).toBe(1);
    expect(statisticsOf([...days, onDay('2027-03-30', false)], '2027-03-30').streak).toBe(0);
  });

  test('is not touched by practice', () => {
    const practice = round(Date.parse('2027-03-30'), false, {
      variant: 'daily',
      day: '2027-03-30',
    });
    const statistics = statisticsOf([...days, practice], '2027-03-30');
    expect(statistics.streak).toBe(3);
    expect([...statistics.days.keys()]).toEqual(['2027-03-27', '2027-03-28', '2027-03-29']);
  });
});
