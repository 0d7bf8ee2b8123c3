import { movies } from 'guess-the-word/variants';
import { play, worded } from '../../engine/spec-helpers/play';
import { choicesOf, givenUp, start, wordsOf } from '../spec-helpers/start';

const LORD = 'Lord of the Rings';
const NAMED = `The title was “${LORD}”.`;
const film = (title = LORD, prize = 10) => start(movies, { words: [title], options: { prize } });

it.each([
  ['Lethal Weapon', '****** ******'],
  ["O' Brother, Where Art Thou?", "*' *******, ***** *** ****?"],
  [LORD, '**** ** *** *****'],
])('%s is among the ten titles, and starts as %s', async (title, mask) => {
  expect(await wordsOf(movies)).toHaveLength(10);
  expect(await wordsOf(movies)).toContain(title);
  expect(worded((await film(title)).view)).toMatchObject({
    mask,
    lives: 3,
    status: ['Your prize is: $10'],
    actions: [{ enterPrompt: 'Hit enter key for help', available: true }],
  });
});

it('has a pack of 150 family films', async () => {
  expect(await wordsOf(movies, { pack: 'family' })).toHaveLength(150);
});

it('offers the title and a letter as A and B, and counts in dollars', () => {
  expect(movies).toMatchObject({ wholeAnswers: 'menu', scoring: { label: 'Earned', prefix: '$' } });
});

it('draws each round’s prize from $10 to $50', async () => {
  const prizes = ['$10', '$20', '$30', '$40', '$50'];
  const lines = givenUp(await start(movies), 30).flatMap((view) => worded(view).status);
  expect(new Set(lines)).toEqual(new Set(prizes.map((prize) => `Your prize is: ${prize}`)));
  expect(choicesOf(movies, 'prize').map(({ label }) => label)).toEqual(['Random', ...prizes]);
});

it.each([
  [['lord of the rings'], 'You Win! Prize = $50'],
  [['F', 'I'], 'You Win! Prize = $70'],
])('Lord of the Rings at $10, finished with %j', async (finish, line) => {
  const game = await film();
  for (const [move, mask, score] of [
    [':help', 'L*r* ** t*e R*n*s', 0],
    ['D', 'L*rd ** t*e R*n*s', 10],
    ['H', 'L*rd ** the R*n*s', 20],
    ['G', 'L*rd ** the R*ngs', 30],
    ['O', 'Lord o* the R*ngs', 50],
  ]) {
    expect(play(game, move)).toMatchObject({ mask, score, livesLeft: 3 });
  }
  expect(play(game, ...finish)).toMatchObject({ mask: LORD, ending: ['Winner!', line] });
});

describe('help', () => {
  it('works once, and its six letters then count as tried', async () => {
    const game = await film('Jaws');
    expect(play(game, ':help', ':help').refusal.code).toBe('action-used');
    const codes = [...'rstlne'].map((letter) => play(game, letter).refusal.code);
    expect(codes).toEqual(Array(6).fill('letter-tried'));
    expect(game.view).toMatchObject({ mask: '***s', livesLeft: 3, score: 0 });
  });

  it('wins Tenet, with no prize', async () => {
    expect(play(await film('Tenet'), ':help')).toMatchObject({
      state: 'won',
      ending: ['Winner!', 'You Win!'],
    });
  });
});

it('takes the money at the third mistake, be it a letter or a title', async () => {
  const game = await film();
  expect(play(game, 'o', 'Lord of the Flies', 'x')).toMatchObject({
    score: 20,
    livesLeft: 1,
    message: 'No X in the title.',
  });
  const loss = { score: 0, ending: ['Game Over. You Lost!', NAMED] };
  expect(play(game, 'z')).toMatchObject(loss);
  expect(play(game, ':reveal')).toMatchObject(loss);
});

it('takes the money from a player who gives up', async () => {
  expect(play(await film(), 'o', ':reveal')).toMatchObject({
    score: 0,
    ending: ['You gave up.', NAMED],
  });
});

it('keeps a running total, with nothing for a round that was walked away from', async () => {
  const game = await film(LORD, 30);
  play(game, 'o', LORD);
  game.start();
  play(game, 'r');
  game.start();
  expect(play(game, 'd', LORD).match.totals).toEqual({ rounds: 3, won: 2, score: 90 });
});
