import { Coach, verdictOf } from 'guess-the-word/solver';
import { dealt, play } from '../engine/spec-helpers/play';
import { ENGLISH } from './spec-helpers/brute-force';

function verdicts(words, lives, ...moves) {
  const round = { ...play(dealt(words[0]), ...moves), lives };
  const reviewed = new Coach(words, ENGLISH).review(round);
  return reviewed.map((guess, at) => verdictOf(guess, round.turns[at]));
}

it('does not call a poor guess good, though lives to spare make it harmless', () => {
  const words = ['hat', 'cat', 'bat', 'zap'];
  expect(verdicts(words, 6, 'z')).toEqual(['longShot']);
  expect(verdicts(words, 6, 'h')).toEqual(['longShot']);
  expect(verdicts(words, 6, 'q')).toEqual(['wasted']);
  expect(verdicts(words, 6, 't')).toEqual(['good']);
});

it('calls a letter as good as the coach’s the best, and names what a poor one cost', () => {
  const words = ['hat', 'cat', 'bat', 'mat'];
  expect(verdicts(words, 2, 't', 'z', 'hat')).toEqual(['best', 'blunder', 'solved']);
});
