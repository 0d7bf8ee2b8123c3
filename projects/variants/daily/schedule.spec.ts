import { createHash } from 'node:crypto';
import { loadDictionary } from '../dictionary/dictionary';
import { start, wordsOf } from '../spec-helpers/start';
import { daily } from './daily';

// If one of these fails, put the schedule back: people have shared results for its days.
describe('the schedule', () => {
  it('is frozen', async () => {
    const digest = createHash('sha256').update((await wordsOf(daily)).join(' '));
    expect(digest.digest('hex')).toBe(
      '6de6f1e396b06f071aed353d04eab34a868e6562e04e8549b66441d992ddd76f',
    );
  });

  it.each([
    ['1969-12-31', 'drought'],
    ['1970-01-01', 'medicine'],
    ['2027-01-31', 'jealous'],
    ['2027-02-01', 'anagram'],
    ['2099-12-31', 'marine'],
  ])('gives %s the word %s', async (date, word) => {
    const game = await start(daily, { options: { date } });
    expect(game.play({ kind: 'reveal' }).answer).toBe(word);
  });

  it('lasts five years without a repeat, in words of six to eight letters', async () => {
    const words = await wordsOf(daily);
    expect([words.length, new Set(words).size]).toEqual([1826, 1826]);
    expect(words.filter((word) => !/^[a-z]{6,8}$/.test(word))).toEqual([]);
  });
});

describe.each([
  ['es', 'líquido', '424a8373cbf8fcc8285c09fdad312ed7a740a19cfc3db5bb3d71cab18e670fe3'],
  ['fr', 'meilleur', 'b2932c95a9ef66c13b34a87652370494604dd7d297abdcc12df11b05ee63356f'],
  ['de', 'Telefon', '89389ff8e6f52d18632de91706736692034fbdbe302c6901b987c07e020b4d46'],
  ['pt', 'martelo', '81a6b2adfc8b3308e11fc94decba991ced311cdca400dcf3f3f3598e209b30d5'],
])('the schedule in %s', (language, word, sha256) => {
  it(`is frozen, with ${word} on 2027-01-31`, async () => {
    const words = await wordsOf(daily, {}, language);
    expect(createHash('sha256').update(words.join(' ')).digest('hex')).toBe(sha256);
    const game = await start(daily, { language, options: { date: '2027-01-31' } });
    expect(game.play({ kind: 'reveal' }).answer).toBe(word);
  });

  it('holds only words that the coach knows', async () => {
    const known = new Set((await loadDictionary(language)).map((entry) => entry.word));
    expect((await wordsOf(daily, {}, language)).filter((other) => !known.has(other))).toEqual([]);
  });
});
