import { loadDictionary } from 'guess-the-word/variants';
import { play, worded } from '../../engine/spec-helpers/play';
import { evil } from './evil';
import { choicesOf, givenUp, start, wordsOf } from '../spec-helpers/start';

const RHYMES = ['bat', 'cat', 'hat', 'mat'];
const answersOf = async (input, rounds = 16) =>
  new Set(givenUp(await start(evil, input), rounds).map(({ answer }) => answer));

it('dodges while it can, and gives just the lives that this takes', async () => {
  const game = await start(evil, { words: RHYMES });
  expect(game.view.lives).toBe(4);
  expect(play(game, ...'mcb')).toMatchObject({ mask: '___', livesLeft: 1 });
  expect(play(game, ...'hat')).toMatchObject({ state: 'won', answer: 'hat' });
});

it('ends on a word that fits, after one wasted life', async () => {
  const view = play(await start(evil, { words: RHYMES }), ...'zamcb');
  expect(view).toMatchObject({ state: 'lost', mask: '_a_', answer: 'hat' });
});

it('varies the word that it ends on', async () => {
  const game = await start(evil, { words: RHYMES });
  const answers = Array.from({ length: 16 }, () => {
    game.start();
    return play(game, 'a', ':reveal').answer;
  });
  expect(new Set(answers)).toEqual(new Set(RHYMES));
});

it('moves only among words with the same spaces and punctuation', async () => {
  const game = await start(evil, { words: ['a-bc', 'de-f', 'ghi'], options: { length: 3 } });
  const rounds = givenUp(game, 12);
  expect(new Set(rounds.map(({ answer }) => answer)).size).toBe(3);
  expect(new Set(rounds.map(({ lives }) => lives))).toEqual(new Set([1]));
});

describe('the length', () => {
  const words = ['ox', 'cat', 'horse'];

  it('is the one asked for', async () => {
    expect(await answersOf({ words, options: { length: 5 } })).toEqual(new Set(['horse']));
  });

  it('is otherwise any that is offered, or failing that any of the list', async () => {
    expect(await answersOf({ words })).toEqual(new Set(['cat', 'horse']));
    expect(await answersOf({ words: ['ox'] }, 1)).toEqual(new Set(['ox']));
  });

  it('is refused where the list has no such word', async () => {
    const { view } = await start(evil, { words, options: { length: 4 } });
    expect(worded(view).message).toBe('This list has no word of 4 letters.');
  });

  it('is offered in words', () => {
    expect(choicesOf(evil, 'length').slice(0, 2)).toEqual([
      { value: 'any', label: 'Any' },
      { value: '3', label: '3 letters' },
    ]);
  });
});

it('plays the whole dictionary', async () => {
  expect((await wordsOf(evil)).join()).toBe(
    (await loadDictionary()).map(({ word }) => word).join(),
  );
});
