import { inEnglish } from 'guess-the-word/engine';
import {
  answerStump,
  contradictionsOf,
  newStump,
  positionOfStump,
  stumpState,
  undoStump,
} from 'guess-the-word/solver';
import { ENGLISH } from './spec-helpers/brute-force';

const answered = (start, answers) =>
  Object.entries(answers).reduce((stump, answer) => answerStump(stump, ...answer), start);
const started = answered(newStump(4, 2), { e: [], o: [2, 1], k: [3] });

it('ends when the word is full or the lives are gone, and can be taken back', () => {
  expect(positionOfStump(started)).toMatchObject({
    slots: [null, 'o', 'o', 'k'],
    missed: ['e'],
    lives: 1,
  });
  expect(stumpState(started)).toBe('playing');
  expect(stumpState(answerStump(started, 'b', [0]))).toBe('guessed');
  const stumped = answerStump(started, 'b', []);
  expect(stumpState(stumped)).toBe('stumped');
  expect(answerStump(stumped, 'c', [0]).message).toBe('This round is over.');
  expect(undoStump(stumped)).toEqual(started);
  expect(undoStump(newStump(3))).toEqual(newStump(3));
});

it.each([
  ['b', [4], 'The places run from 1 to 4.'],
  ['b', [-1], 'The places run from 1 to 4.'],
  ['b', [0, 1], 'Place 2 already holds o.'],
  ['e', [0], 'e has been answered already.'],
])('refuses %s at %j', (letter, places, message) => {
  expect(answerStump(started, letter, places)).toMatchObject({ code: 'bad-answer', message });
});

it.each([0, 31, 2.5, NaN])('cannot be %d letters long', (length) => {
  expect(() => newStump(length)).toThrow('from 1 to 30');
});

it.each([
  [' Bóok ', []],
  ['books', ['“books” has 5 letters, but you said 4.']],
  ['boot', ['You marked K, but “boot” has none.']],
  ['kook', ['You marked K at 4, but “kook” has it at 1 and 4.']],
  ['eook', ['You said that there is no E, but “eook” has it at place 1.']],
])('holds %j against the answers', (word, sentences) => {
  expect(contradictionsOf(started, word, ENGLISH).map(inEnglish)).toEqual(sentences);
});
