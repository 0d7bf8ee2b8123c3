import { classic, loadDictionary } from 'guess-the-word/variants';
import { play, worded } from '../../engine/spec-helpers/play';
import { choicesOf, start, wordsOf } from '../spec-helpers/start';

const MISSES = 'BDEFGHIJK';
const cat = () => start(classic, { words: ['CAT'] });

describe.each([
  ['beginner', 9, 6, 'CAT WREN MOUSE GERBIL'],
  ['intermediate', 8, 7, 'ROSE GRASS WILLOW RAGWORD'],
  ['advanced', 7, 8, 'SHIRT JACKET SANDALS TROUSERS'],
])('the level %s', (level, lives, longest, words) => {
  it(`gives ${lives} lives for ${words}`, async () => {
    expect((await wordsOf(classic, { level })).join(' ')).toBe(words);
    expect((await start(classic, { options: { level } })).view.lives).toBe(lives);
  });

  it(`takes the big dictionary’s words of up to ${longest} letters, in capitals`, async () => {
    const big = await wordsOf(classic, { level, 'big-dictionary': true });
    const all = (await loadDictionary()).map(({ word }) => word.toUpperCase());
    expect(big.join()).toBe(all.filter((word) => word.length <= longest).join());
    expect(big.some((word) => word.length === longest)).toBe(true);
  });
});

it('offers three levels, and starts at the first', async () => {
  const labels = choicesOf(classic, 'level').map(({ label }) => label);
  expect(labels).toEqual(['BEGINNER', 'INTERMEDIATE', 'ADVANCED']);
  expect((await start(classic)).view.options.level).toBe('beginner');
});

it('hides letters as hyphens, and takes no whole word', async () => {
  expect(play(await cat(), 'a', 'cat')).toMatchObject({
    mask: '-A-',
    livesLeft: 9,
    refusal: { code: 'letters-only' },
  });
});

it('says YOU WIN', async () => {
  expect(play(await cat(), ...'cat')).toMatchObject({ mask: 'CAT', ending: ['YOU WIN'] });
});

it('says YOU LOSE, and masks the word until the answer is asked for', async () => {
  const game = await cat();
  expect(play(game, 'a', ...MISSES)).toMatchObject({ mask: '-A-', ending: ['YOU LOSE'] });
  expect(play(game, ':reveal')).toMatchObject({ mask: 'CAT', ending: ['YOU LOSE'] });
  expect(worded(game.start())).toMatchObject({ mask: '---', livesLeft: 9, ending: [] });
});

it('shows only the word to a player who gives up', async () => {
  expect(play(await cat(), ':reveal')).toMatchObject({ mask: 'CAT', ending: [] });
});

it('takes the dictionary in another language, where ß stays one letter', async () => {
  const words = await wordsOf(classic, {}, 'de');
  expect(words).toEqual(expect.arrayContaining(['HUND', 'BÄR', 'STRAẞE']));
  expect(Math.max(...words.map((word) => word.length))).toBe(6);

  const game = await start(classic);
  game.configure({ words: { entries: [{ word: 'STRAẞE', hint: null }], language: 'de' } });
  game.start();
  expect(play(game, 's').mask).toBe('S-----');
  expect(play(game, ...'ßtrae').state).toBe('won');
});
