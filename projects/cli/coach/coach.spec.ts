import { percentOf } from './coach';
import { fileWith, hangman, recorder } from '../spec-helpers/hangman';

const list = fileWith('bat\ncat\nhat\ndog\nwi-fi\n');
const json = async (...args) => (await hangman([...args, '--file', list, '--json'])).json()[0];

describe('solve', () => {
  test.each(['_at', '-AT', '*at', '_ a t'])('reads the mask %s', async (mask) => {
    expect(await json('solve', mask, '--missed', 'b, c')).toEqual({
      letter: 'h',
      candidates: 1,
      winChance: 1,
      proven: true,
    });
  });

  test('the chance depends on the lives left', async () => {
    const { out } = await hangman(['solve', '_at', '--lives', '2', '--file', list]);
    expect(out).toMatch(/^Try [BCH]\. 3 words fit, and the chance of winning is 67%\.\n$/);
  });

  test('a mask of hyphens is not taken for an option', async () => {
    expect((await json('solve', '---')).candidates).toBe(4);
  });

  test('a mask may begin like a flag', async () => {
    const file = fileWith('oven\nmouse\n');
    const solve = async (...args) =>
      (await hangman(['solve', '--json', '--file', file, ...args])).json()[0];
    expect(await solve('-VE-')).toMatchObject({ candidates: 1 });
    expect(await solve('--use')).toMatchObject({ candidates: 1 });
    expect(await solve('--', '--bogus')).toMatchObject({ candidates: 0 });
  });

  test('every --missed counts', async () => {
    expect(await json('solve', '_at', '--missed', 'b', '--missed', 'c')).toMatchObject({
      letter: 'h',
      candidates: 1,
    });
  });

  test('where no word fits, there is no letter, but a guess', async () => {
    expect(await json('solve', 'za_')).toMatchObject({ letter: null, candidates: 0, guess: 't' });
    expect((await hangman(['solve', 'za_', '--file', list])).out).toMatch(
      /Try T\. .* only a guess/,
    );
  });

  test('--lang chooses the dictionary', async () => {
    expect((await hangman('solve l_qu_do --lang es-MX --json')).json()[0]).toMatchObject({
      letter: 'i',
      candidates: 1,
    });
  });

  test('the dictionary is the default list', async () => {
    expect((await hangman('solve ele_hant --json')).json()[0].letter).toBe('p');
  });
});

describe('rate', () => {
  test('counts the words that the coach wins', async () => {
    expect(await json('rate')).toMatchObject({ words: 5, won: 5 });
    expect(await json('rate', '--lives', '1', '--exact')).toEqual({
      words: 5,
      won: 2,
      meanMisses: 0.6,
      proven: true,
    });
  });

  test('--unseen plays other words, knowing only the list', async () => {
    const { ratings, ...summary } = await json(
      'rate',
      '--unseen',
      fileWith('tab\njumpy\n'),
      '--list',
    );
    expect(summary).toMatchObject({ words: 2, won: 1, proven: false });
    expect(ratings).toMatchObject([
      { word: 'jumpy', won: false },
      { word: 'tab', won: true },
    ]);
  });

  test('--list sorts the words by difficulty', async () => {
    const misses = (await json('rate', '--list')).ratings.map((rating) => rating.misses);
    expect(misses).toEqual(misses.toSorted().reverse());
    expect(misses[0]).toBe(2);
    const { out } = await hangman(['rate', '--list', '--file', list]);
    expect(out).toMatch(/^Word +Difficulty +Misses\n[bch]at +2\.\d\d +2\n[^]*wins 5 of 5 words/);
  });

  test('progress shows on standard error, and only when the work is long', async () => {
    const args = ['rate', '--file', list, '--lang', 'en'];
    let seconds = 0;
    const now = () => new Date(1000 * seconds++);
    expect((await hangman(args)).err).toBe('');
    expect((await hangman(args, [], { now })).err).toContain('Playing words: 100%\n');
    const { err } = await hangman(args, [], { now, stderr: recorder({ isTTY: true }) });
    expect(err.endsWith('█ Playing words: 100%\r\x1b[K')).toBe(true);
  });
});

test('a chance is never rounded to a certainty', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percentOf)).toEqual([0, 1, 50, 99, 100]);
});
