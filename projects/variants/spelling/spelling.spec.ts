import { spelling } from 'guess-the-word/variants';
import { newGame, play, worded } from '../../engine/spec-helpers/play';
import { choicesOf, start } from '../spec-helpers/start';

function gameOf(entries, language = 'en', options = {}) {
  const words = { entries: entries.map((entry) => ({ hint: null, ...entry })), language };
  const game = newGame([], { variant: spelling, words, options });
  game.start();
  return game;
}
const dealt = (word, language = 'en') => gameOf([{ word }], language);
const marksOf = ({ facts }) =>
  facts.tries.map((slots) => slots.map(({ mark }) => mark[0]).join(''));

it('counts accents and not case', () => {
  const game = dealt('Schlüssel', 'de');
  expect(play(game, 'schlussel')).toMatchObject({
    state: 'playing',
    livesLeft: 2,
    mask: '_________',
    message: '“schlussel” is not right. In the right place: schl_ssel',
  });
  expect(play(game, 'schlüssel')).toMatchObject({ state: 'won', livesLeft: 2 });
});

it('takes one letter as a try, and a repeat for nothing', () => {
  const game = dealt('cat');
  expect(play(game, 'a')).toMatchObject({
    livesLeft: 2,
    mask: '___',
    message: '“a” is not right, and no letter is in the right place.',
  });
  expect(play(game, 'A')).toMatchObject({ livesLeft: 2, refusal: { code: 'answer-tried' } });
});

it.each([
  ['friend', 'en', 'freind', 'rrwwrr'],
  ['cat', 'en', 'CATT', 'rrrw'],
  ['ice cream', 'en', 'icecreem', 'rrrrrrwr'],
  ['wifi', 'en', 'wi-fy', 'rrfrw'],
  ['café', 'fr', 'cofe\u0301', 'rwrr'],
  ['किताब', 'hi', 'कीताब', 'wrr'],
])('marks the places of %s (%s) in %s', (word, language, written, marks) => {
  expect(marksOf(play(dealt(word, language), written))).toEqual([marks]);
});

it('ends after three tries, with the right spelling beside the last', () => {
  const view = play(dealt('friend'), 'frend', 'freind', 'frind');
  expect(view.state).toBe('lost');
  expect(marksOf(view)).toHaveLength(3);
  expect(worded(view).ending).toContain('You wrote “frind”. The right spelling is “friend”.');
});

it('names the word when it is given up', () => {
  expect(play(dealt('cat'), ':reveal').ending).toContain('The right spelling is “cat”.');
});

describe('clues', () => {
  const LIST = [
    { word: 'dog', hint: 'I bark!' },
    { word: 'cat', picture: '🐈' },
    { word: 'pig', hint: 'Pig.' },
    { word: 'cow' },
  ];

  it('leaves out words that have none, unless they are read aloud', () => {
    expect(gameOf(LIST).view.match.leftOut).toBe(2);
    expect(gameOf(LIST, 'en', { spoken: true }).view.match.leftOut).toBe(0);
    expect(gameOf(LIST.slice(2)).view.refusal.code).toBe('none-suits');
  });

  it('never shows a hint that is only the word', () => {
    expect(gameOf([LIST[2]]).view).toMatchObject({ state: 'playing', hint: null });
  });

  it.each(spelling.languages)('has one for every word of every pack in %s', async (language) => {
    for (const { value: pack } of choicesOf(spelling, 'pack')) {
      const { view } = await start(spelling, { options: { pack }, language });
      expect([pack, view.match.leftOut]).toEqual([pack, 0]);
    }
  });
});
