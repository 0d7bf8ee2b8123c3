import { inEnglish } from 'guess-the-word/engine';
import { isForFun, finalScoreOf } from './final-score';

/** Owls and Foxes take these words in turn. A score of null is a word that was missed. */
function matchOf(...scores) {
  const finished = scores.map((score) => ({ won: score !== null, score: score ?? 0 }));
  const totalsOf = (rounds) => ({
    rounds: rounds.length,
    won: rounds.filter(({ won }) => won).length,
    score: rounds.reduce((sum, { score }) => sum + score, 0),
  });
  const players = ['Owls', 'Foxes'].map((name, place) => ({
    name,
    ...totalsOf(finished.filter((_, at) => at % 2 === place)),
  }));
  return { players, totals: totalsOf(finished), run: { length: 5, finished } };
}

const scoring = { label: 'Earned' };

test.each([
  [[10, 60, 20, null], {}, 'The winner: Owls'],
  [[10, 60, 20, null], { scoring }, 'The winner: Foxes'],
  [[10, 10, 10], {}, 'A tie: Owls and Foxes'],
  [[10, 20, 90], { scoring }, 'The winner: Foxes'],
  [[10], {}, 'No winner yet: not every team has had a turn'],
  [[10, 20, 90], { scoring, players: 'rivals' }, 'The winner: Owls'],
  [[10, null, 90], { players: 'together' }, 'The class guessed 2 of 3 words'],
])('after %j with %j: %s', (scores, rules, headline) => {
  expect(inEnglish(finalScoreOf(matchOf(...scores), rules).headline)).toBe(headline);
});

test('the fifth of five words is for fun for two teams, unless both play each word', () => {
  const match = matchOf(1, 1, 1, 1);
  expect([isForFun(match, false, {}), isForFun(match, true, {})]).toEqual([false, true]);
  expect(isForFun(match, true, { players: 'rivals' })).toBe(false);
});
