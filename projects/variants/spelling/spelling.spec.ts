import { isSpelledRight, loadWords } from 'guess-the-word/engine';
import { spelling, usableHint } from 'guess-the-word/variants';
import { newGame, play, worded } from '../../engine/spec-helpers/play';
import { choicesOf, givenUp } from '../spec-helpers/start';

function gameOf(entries, language = 'en', options = {}, settings = {}) {
  const words = { entries: entries.map((entry) => ({ hint: null, ...entry })), language };
  const game = newGame([], { variant: spelling, words, options, settings });
  game.start();
  return game;
}
const dealt = (word, language = 'en') => gameOf([{ word }], language);
const marksOf = ({ facts }) =>
  facts.tries.map((slots) => slots.map(({ mark }) => mark[0]).join(''));

it.each([
  ['Schlüssel', 'de', 'schlussel', false],
  ["it's", 'en', 'its', false],
  ["it's", 'en', 'It’s', true],
  ['well', 'en', "we'll", false],
  ['a lot', 'en', 'alot', false],
  ['cœur', 'fr', 'coeur', true],
  ['молоко́', 'ru', 'молоко', true],
  ['der Hund, -e', 'de', 'der Hund', true],

  ['der Hund, -e', 'de', 'der Hund, -e', true],
  ['der Hund, -e', 'de', 'der Hunde', false],
  ['der Hund, -e', 'de', 'der Hund, -er', false],
  ['das Sofa / die Couch', 'de', 'das Sofa', true],
  ['das Sofa / die Couch', 'de', 'die Couch', true],
  ['das Sofa / die Couch', 'de', 'die Sofa', false],
  ['to catch (a bus)', 'en', 'to catch', true],
  ['salt & pepper', 'en', 'salt and pepper', true],
  ['a lot', 'en', ' a\u00a0 lot. ', true],
  ['a lot', 'en', 'a-lot', false],
  ['well-known', 'en', 'well‑known', true],
  ['well-known', 'en', 'well known', false],
  ["don't", 'en', 'don´t', true],
  ["dogs'", 'en', 'dogs', false],
  ['Yes, please!', 'en', 'yes please', true],
  ['¿Qué tal?', 'es', 'qué tal', true],
  ['3.5 km', 'en', '35 km', false],
  ['C++', 'en', 'C', false],
  ['cat 🐈', 'en', 'cat', true],
  ['Straße', 'de', 'STRASSE', true],
  ['Straße', 'de', 'Strasse', false],
  ['école', 'fr', 'ECOLE', false],
  ['Œuf', 'fr', 'OEUF', true],
  ['ışık', 'tr', 'IŞIK', true],
  ['ışık', 'tr', 'işik', false],
  ['col·legi', 'ca', 'collegi', false],
  ['știință', 'ro', 'ştiinţă', true],
  ['ёлка', 'ru', 'елка', true],
  ['лес', 'ru', 'лёс', false],
  ['мой', 'ru', 'мои', false],
  ['мʼя́ч', 'uk', "м'яч", true],
  ['мʼяч', 'uk', 'мяч', false],
  ['ќерка', 'mk', 'керка', false],
  ['σκύλος', 'el', 'ΣΚΥΛΟΣ', true],
  ['σκύλος', 'el', 'σκύλοσ', false],
  ['שָׁלוֹם', 'he', 'שלום', true],
  ['שלום', 'he', 'שלומ', false],
  ['كَتَبَ', 'ar', 'كتب', true],
  ['سؤال', 'ar', 'سوال', false],
  ['مدرسة', 'ar', 'مدرست', false],
  ['می‌روم', 'fa', 'مي روم', true],
  ['パン', 'ja', 'ぱん', false],
  ['학교', 'ko', 'ㅎㅏㄱㄱㅛ', true],
  ['닳다', 'ko', '닳다', true],
  ['किताब', 'hi', 'कताब', false],
])('for %s (%s), “%s” is right: %s', (word, language, typed, isRight) => {
  expect(isSpelledRight(typed, word, { language })).toBe(isRight);
  expect(play(dealt(word, language), typed)).toMatchObject({ livesLeft: isRight ? 3 : 2 });
});

it('counts capitals where the teacher says so', () => {
  const game = gameOf([{ word: 'Hund' }], 'de', {}, { capitalsCount: true });
  expect(play(game, 'hund')).toMatchObject({ livesLeft: 2, status: ['Capitals count.'] });
  expect(marksOf(play(game, 'HUND'))).toEqual(['wrrr', 'rwww']);
  expect(play(game, 'Hund').state).toBe('won');
});

it.each([
  ['der Hund, -e', 'de', 'Hund', '“Hund” lacks only its article.'],
  ['l’eau', 'fr', 'eau', '“eau” lacks only its article.'],
  ['to go', 'en', 'go', '“go” lacks only the small word before it.'],
  [
    "it's",
    'en',
    'its',
    '“its” has the right letters. Look at its spaces, hyphens and apostrophes.',
  ],
  ['der Hund', 'de', 'Hunt', '“Hunt” is not right. In the right place: Hun_'],
  ['de nada', 'es', 'nada', '“nada” is not right. In the right place: ___a'],
  ['big; large', 'en', 'larje', '“larje” is not right. In the right place: lar_e'],
  ['cœur', 'fr', 'coeus', '“coeus” is not right. In the right place: coeu_'],
])('says what is wrong where %s (%s) is written %s', (word, language, typed, message) => {
  expect(play(dealt(word, language), typed)).toMatchObject({ livesLeft: 2, message });
});

it('takes other spaces for another try', () => {
  expect(play(dealt('a lot'), 'alot', 'al ot', 'Al ot')).toMatchObject({
    livesLeft: 1,
    refusal: { code: 'answer-tried' },
  });
});

describe('the keys', () => {
  const keysOf = (word, language) => dealt(word, language).view.keys.map(({ label }) => label);

  it.each([
    ['σκύλος', 'el', ['Σ', 'ς', 'Ύ']],
    ['שָׁלוֹם', 'he', ['מ', 'ם', 'ץ']],
    ['سؤال', 'ar', ['و', 'ؤ', 'ة', 'ء']],
  ])('can write %s (%s)', (word, language, labels) => {
    expect(keysOf(word, language)).toEqual(expect.arrayContaining(labels));
  });

  it('do not tell of a stress mark', () => {
    expect(keysOf('молоко́', 'ru')).toEqual(keysOf('кот', 'ru'));
  });

  it('give way to the device’s where they could not write the word', () => {
    expect([keysOf('किताब', 'hi'), keysOf('パン', 'ja')]).toEqual([[], []]);
  });
});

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

  it('leaves no word out for want of one', () => {
    const game = gameOf(LIST);
    const rounds = givenUp(game, 4).map(({ answer }) => answer);
    expect([game.view.match.leftOut, rounds.sort()]).toEqual([0, ['cat', 'cow', 'dog', 'pig']]);
  });

  it('has a word shown where it has none, unless someone reads it aloud', () => {
    const shown = (options) => LIST.map((entry) => gameOf([entry], 'en', options).view.showsWord);
    expect(shown({})).toEqual([false, false, true, true]);
    expect(shown({ spoken: true })).toEqual([false, false, false, false]);
  });

  it.each(['Lampe', 'die Lampe', 'die Lampe, -n', 'Leuchte'])(
    'does not take “%s” for one',
    (hint) => {
      expect(gameOf([{ word: 'die Lampe, -n / die Leuchte', hint }], 'de').view.hint).toBeNull();
    },
  );

  it('never shows a hint that is only the word', () => {
    expect(gameOf([LIST[2]]).view).toMatchObject({ state: 'playing', hint: null });
  });

  it.each(spelling.languages)('has one for every word of every pack in %s', async (language) => {
    for (const { value: pack } of choicesOf(spelling, 'pack')) {
      const { entries } = await loadWords(spelling, { pack }, { language });
      expect(entries.filter((entry) => !entry.picture && !usableHint(entry, language))).toEqual([]);
    }
  });
});
