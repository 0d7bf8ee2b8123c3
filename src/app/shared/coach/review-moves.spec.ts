import { Coach } from 'guess-the-word/solver';
import { inEnglish } from 'guess-the-word/engine';
import { classic, movies, wordList } from 'guess-the-word/variants';
import { asSeen } from './coach-client';
import { reviewMoves } from './review-moves';
import { gameOf } from './spec-helpers/game-of';
import { verdictOn as lineOn } from './summary';

const RHYMES = ['cat', 'bat', 'hat', 'mat'];

function movesOf(words, { view, variant }) {
  return reviewMoves(new Coach(words, view.spelling).review(asSeen(view)), view, variant);
}

it('judges a choice alike whether it hits or misses', () => {
  const verdictOn = (letter) => movesOf(RHYMES, gameOf(RHYMES, [letter]))[0];
  expect(verdictOn('c')).toMatchObject({ verdict: 'longShot', isHit: true });
  expect(verdictOn('h')).toMatchObject({ verdict: 'longShot', isHit: false });
});

it('calls any sure letter best, and a sure miss wasted until it costs chances', () => {
  const moves = movesOf(RHYMES, gameOf(RHYMES, [...'tzqxj']));
  expect(moves.map(({ label, verdict, best, skill }) => [label, verdict, best, skill])).toEqual([
    ['T', 'best', 'T', 0],
    ['Z', 'wasted', 'A', 0],
    ['Q', 'wasted', 'A', 0],
    ['X', 'blunder', 'A', -0.25],
    ['J', 'blunder', 'A', -0.25],
  ]);
});

it('names help and whole answers', () => {
  const titles = ['Jaws', 'Cars', 'Babe'];
  const game = gameOf(titles, [], movies);
  game.play({ kind: 'action', action: 'help' });
  game.play({ kind: 'answer', text: 'Jaws' });
  expect(movesOf(titles, game)).toMatchObject([
    { label: { english: 'Help' }, verdict: 'free', candidates: 3 },
    { label: 'Jaws', verdict: 'solved', candidates: 1, after: 1 },
  ]);
});

it('keeps back the letters of a lost word until it is shown', () => {
  const game = gameOf(['CAT'], [...'zqxjkvwyf'], classic);
  expect(game.view.state).toBe('lost');
  expect(movesOf(['CAT'], game).map(({ best }) => best)).toEqual(Array(9).fill(null));
  game.play({ kind: 'reveal' });
  expect(movesOf(['CAT'], game)[0].best).toBe('A');
});

it('keeps nothing back once the ending has named the word', () => {
  const game = gameOf(['cat'], [...'zqxjkv'], wordList);
  expect(game.view.state).toBe('lost');
  expect(movesOf(['cat'], game)[0].best).toBe('A');
});

it('does not take YOU LOSE as naming the word LOSE', () => {
  expect(movesOf(['LOSE'], gameOf(['LOSE'], [...'zqxjkvwyf'], classic))[0].best).toBeNull();
});

describe('the verdict', () => {
  const MANY = [...'cbhmprsvf'].map((letter) => `${letter}at`);

  it.each([
    [RHYMES, ['cat'], 'You knew it at once!'],
    [['cat', 'dog'], [...'cat'], 'Perfect play: no guess could have been better.'],
    [RHYMES, [...'atzc'], 'Nicely done: 3 of your 4 guesses held up.'],
    [RHYMES, [...'zqxjatc'], 'You got there! A was a better bet than X.'],
    [RHYMES, [...'zqxjkv'], 'One for next time: A was a better bet than X.'],
    [MANY, [...'atbhmprs'], 'Bad luck. You chose well, and the letters fell the other way.'],
  ])('on %j after %j is: %s', (words, guesses, line) => {
    const game = gameOf(words, guesses);
    expect(inEnglish(lineOn(movesOf(words, game), game.view.state === 'won'))).toBe(line);
  });

  it('is none where only one word of the list could fit', () => {
    expect(lineOn(movesOf(['cat'], gameOf(['cat'], [...'ecat'])), true)).toBeNull();
  });

  it('names no letter of a word that is still masked', () => {
    const moves = movesOf(['CAT', 'HAT'], gameOf(['CAT', 'HAT'], [...'zqxjkvwyf'], classic));
    expect(inEnglish(lineOn(moves, false))).toBe('Good guesses: 0 of 9.');
  });
});
