import { Game, inEnglish, loadKnownWords, loadWords, seededRandom } from 'guess-the-word/engine';
import { letterGrid } from 'guess-the-word/variants';

function start(words, { day = 31, seed = 1, ...more } = {}) {
  const now = () => new Date(2027, 0, day);
  const game = new Game({ variant: letterGrid, words, random: seededRandom(seed), now, ...more });
  game.start();
  return game;
}
const own = (words, language = 'en') => ({
  entries: words.map((word) => ({ word, hint: null })),
  language,
  own: true,
});
const tried = (game, text) => game.play({ kind: 'answer', text });
const marksIn = ({ rows }) =>
  rows
    .at(-1)
    .map(({ mark }) => mark)
    .join(' ');

beforeAll(() => loadKnownWords(letterGrid, 'en'));

test.each([
  ['abbey', 'babes', 'en', 'elsewhere elsewhere right right absent'],
  ['crane', 'EERIE', 'en', 'absent absent elsewhere absent right'],
  ['élève', 'levée', 'fr', 'elsewhere elsewhere elsewhere elsewhere right'],
  ['niño', 'nino', 'es', 'right right absent right'],
  ['ice cream', 'icecream', 'en', 'right right right right right right right right'],
])('%s marks %s', (answer, text, language, marks) => {
  expect(marksIn(tried(start(own([answer], language)), text))).toBe(marks);
});

test('a key keeps the best mark that it has had', () => {
  const game = start(own(['crane']));
  expect(tried(game, 'eerie').keyMarks).toEqual({ e: 'right', r: 'elsewhere', i: 'absent' });
  expect(tried(game, 'trees').keyMarks).toMatchObject({ e: 'right', r: 'right', s: 'absent' });
});

test.each([
  ['cat', 'A try has 5 letters.'],
  ['slate', 'You already tried “slate”.'],
  ['qqqqq', '“qqqqq” is not in the word list.'],
])('%s is refused at no cost', (text, message) => {
  const game = start(own(['crane']));
  tried(game, 'slate');
  const { texts, livesLeft, rows } = tried(game, text);
  expect([inEnglish(texts.message), livesLeft, rows.length]).toEqual([message, 5, 1]);
});

test('the answer and the other words of its list are words, and so is any try in German', () => {
  const game = start(own(['Zorba', 'Quxly']));
  const { word } = game.saved.round;
  expect(tried(game, word === 'Zorba' ? 'quxly' : 'zorba').livesLeft).toBe(5);
  expect(tried(game, word).state).toBe('won');
  expect(tried(start(own(['Apfel'], 'de')), 'qqqqq').livesLeft).toBe(5);
});

test.each(letterGrid.languages)('in %s every length has words', async (language) => {
  for (const length of [4, 5, 6, 7, 8]) {
    const words = await loadWords(letterGrid, { length }, { language });
    expect([words.language, words.entries.length > 100]).toEqual([language, true]);
    expect(start(words, { options: { length } }).view.slots).toHaveLength(length);
  }
});

test('the first word of a day is everyone’s, and is shared without its letters', async () => {
  const words = await loadWords(letterGrid);
  const [game, other] = [start(words), start(words, { seed: 2 })];
  const { word } = game.saved.round;
  expect(other.saved.round.word).toBe(word);
  expect(start(words, { day: 30 }).saved.round.word).not.toBe(word);
  expect(tried(game, word).texts.share.map(inEnglish)).toEqual([
    'Letter grid 2027-01-31 1/6',
    '🟩🟩🟩🟩🟩',
  ]);
  expect([other.view.isOfDay, game.start().isOfDay]).toEqual([true, false]);
});
