// If the dictionary or the search has changed and these fail, run `npm run openings`.
import { Adversary, Coach, positionOfMask, positionOfRound } from 'guess-the-word/solver';
import { play } from '../../engine/spec-helpers/play';
import { ENGLISH, familiesOf, maskOf } from '../../solver/spec-helpers/brute-force';
import { classic } from '../classic/classic';
import fewestLives from '../evil/data/lives.json';
import { evil, EVIL_LENGTHS } from '../evil/evil';
import { choicesOf, start, wordsOf } from '../spec-helpers/start';
import { loadOpenings } from './dictionary';

// No time at all stands for the slowest device.
const NO_TIME = { budget: 0 };
let words, openings, coach;

beforeAll(async () => {
  words = await wordsOf(evil);
  openings = await loadOpenings();
  coach = new Coach(words, ENGLISH, { openings });
});

/** How many of these words the advice wins, with every piece of it proven. */
function wins(left, lives, tried = '') {
  if (lives === 0) return 0;
  // Any letter that splits so few words wins them all.
  if (left.length <= lives) return left.length;
  const mask = maskOf(left[0], tried);
  const missed = [...tried].filter((letter) => !mask.includes(letter)).join('');
  const { letter, proven } = coach.advise(positionOfMask(mask, missed, lives), NO_TIME);
  if (!proven) throw new Error(`No opening covers ${mask} without “${missed}”.`);
  return familiesOf(left, letter).reduce(
    (sum, family) => sum + wins(family.words, lives - family.cost, tried + letter),
    0,
  );
}

describe.each(EVIL_LENGTHS)('words of %i letters', (length) => {
  const ofLength = () => words.filter((word) => word.length === length);

  it('are played with six lives as well as the first advice promises', () => {
    const { winChance } = coach.advise(positionOfMask('_'.repeat(length)), NO_TIME);
    expect(wins(ofLength(), 6) / ofLength().length).toBe(winChance);
  });

  it('are all won with the lives that evil gives, and evil leaves the coach only one', async () => {
    const game = await start(evil, { options: { length } });
    expect(game.view.lives).toBe(fewestLives[new Adversary(ofLength(), ENGLISH).fingerprint]);
    expect(wins(ofLength(), game.view.lives)).toBe(ofLength().length);

    while (game.view.state === 'playing' && !game.view.refusal) {
      play(game, coach.advise(positionOfRound(game.view), NO_TIME).letter);
    }
    expect(game.view).toMatchObject({ state: 'won', livesLeft: 1 });
  });
});

it('keeps lives only for a length, or for a family that a first guess leaves of it', () => {
  const sets = EVIL_LENGTHS.flatMap((length) => {
    const all = words.filter((word) => word.length === length);
    const families = [...'abcdefghijklmnopqrstuvwxyz'].flatMap((key) => familiesOf(all, key));
    return [all, ...families.map((family) => family.words).filter((list) => list.length > 100)];
  });
  const names = sets.map((list) => new Adversary(list, ENGLISH).fingerprint);
  expect(Object.keys(fewestLives).filter((name) => !names.includes(name))).toEqual([]);
});

it.each(choicesOf(classic, 'level'))('covers classic at level $value', async ({ value }) => {
  const options = { level: value, 'big-dictionary': true };
  const { lives } = (await start(classic, { options })).view;
  const list = await wordsOf(classic, options);
  const classicCoach = new Coach(list, ENGLISH, { openings });
  for (const length of new Set(list.map((word) => word.length))) {
    const position = positionOfMask('-'.repeat(length), '', lives);
    expect(classicCoach.advise(position, NO_TIME).proven).toBe(true);
  }
});

// Shorter words take the exact search too long for a test.
it.each([9, 10, 11, 12])('loses a word of %i letters with a life fewer', async (length) => {
  const { lives } = (await start(evil, { options: { length } })).view;
  const position = positionOfMask('_'.repeat(length), '', lives - 1);
  expect(coach.advise(position, { budget: Infinity }).winChance).toBeLessThan(1);
});
