import { hintWithout, playedWords, rightAnswersOf } from 'guess-the-word/engine';
import { dealt, newGame, play, resultsOf, sample, throughJson } from './spec-helpers/play';

function gameOf(entries, list = {}, input = {}) {
  const words = { entries: entries.map((entry) => ({ hint: null, ...entry })), language: 'de' };
  const game = newGame([], { words: { ...words, ...list }, ...input });
  game.start();
  return game;
}

it.each([
  ['colour|color', ['colour', 'color']],
  ['big; large', ['big', 'large']],
  ['das Sofa / die Couch', ['das Sofa', 'die Couch']],
  ['der Hund, -e', ['der Hund']],
  ['der/die Lehrer(in)', ['der Lehrer', 'die Lehrerin']],
  ['big, large', ['big, large']],
  ['yes, please', ['yes, please']],
  ['Face/Off', ['Face/Off']],
  ['Monsters, Inc.', ['Monsters, Inc.']],
  ['to catch (a bus)', ['to catch (a bus)', 'to catch']],
  ['tired/sleepy', ['tired/sleepy', 'tired', 'sleepy']],
])('%s is played as %j', (written, answers) => {
  expect(rightAnswersOf(written, { language: 'en' })).toEqual(answers);
  for (const typed of [...answers, written]) {
    expect(play(dealt(written), typed)).toMatchObject({ state: 'won', mask: answers[0], written });
  }
});

it('does not join a plural mark to its word', () => {
  expect(play(dealt('der Hund, -e'), 'der Hunde').livesLeft).toBe(5);
});

it('parts answers at a comma only where the list says so', () => {
  const large = (list) => play(gameOf([{ word: 'big, large' }], list), 'large');
  expect(large({})).toMatchObject({ state: 'playing', mask: '___, _____' });
  expect(large({ commaSeparates: true })).toMatchObject({ state: 'won', mask: 'big' });
});

it('keeps the forms of a saved round, whatever becomes of its list', () => {
  const saved = throughJson(dealt('colour|color').saved);
  expect(play(newGame(['cat'], { saved }), 'color').state).toBe('won');
});

it('plays Weg and weg as two words', () => {
  const entries = [
    { word: 'Weg', hint: 'path' },
    { word: 'weg', hint: 'away' },
  ];
  const game = gameOf(entries, {}, { settings: { eachWordOnce: true } });
  game.start();
  const { finished } = game.play({ kind: 'reveal' }).match.run;
  expect(finished.map(({ answer }) => answer).sort()).toEqual(['Weg', 'weg']);
});

it('names the entry on which a variant ends, and not the one that it dealt', () => {
  const variant = sample({
    deal: () => ({ word: 'big', lives: 6 }),
    respond: () => ({ answer: 'wee' }),
  });
  const game = gameOf([{ word: 'big; large' }, { word: 'wee; small' }], {}, { variant });
  expect(play(game, 'x', ':reveal').written).toBe('wee; small');
});

describe('hints and examples', () => {
  it.each([
    ['die Lampe', 'de', 'Die alte Lampe ist kaputt.', 'Die alte … ist kaputt.'],
    ['der Hund, -e', 'de', 'Zwei Hunde bellen.', 'Zwei … bellen.'],
    ['das Sofa / die Couch', 'de', 'Ein Sofa, eine Couch', 'Ein …, eine …'],
    ['to run', 'en', 'I run to school.', 'I … to school.'],
    ['sich freuen', 'de', 'Wir freuen uns.', 'Wir … uns.'],
    ['l’eau', 'fr', 'Un verre d’eau', 'Un verre d’…'],
    ['la table', 'fr', 'table', 'table'],
  ])('for %s (%s), “%s” shows as “%s”', (word, language, hint, shown) => {
    expect(hintWithout(word, hint, { language })).toBe(shown);
    expect(gameOf([{ word, hint }], { language }).view.hint).toBe(shown);
  });

  const lamp = { word: 'die Lampe', hint: 'lamp', example: 'Die alte Lampe ist kaputt.' };

  it('have their gaps until the round ends', () => {
    const game = gameOf([lamp]);
    expect(game.view.example).toBe('Die alte … ist kaputt.');
    expect(play(game, ':reveal').example).toBe(lamp.example);
  });

  it('leave out an example that is only the word', () => {
    expect(gameOf([{ ...lamp, example: 'Lampe!' }]).view.example).toBeNull();
  });

  it('wait together where the hint is given on request', () => {
    const game = gameOf([lamp], {}, { settings: { hintOnRequest: true } });
    expect(game.view.example).toBeNull();
    expect(game.play({ kind: 'hint' }).example).toBe('Die alte … ist kaputt.');
  });
});

describe('a list with translations', () => {
  const dog = { word: 'der Hund, -e', hint: 'собака; пёс' };
  const inDirection = (direction, entries = [dog], hintLanguage = 'ru') =>
    gameOf(entries, { hintLanguage }, { settings: { direction } });
  const keysOf = ({ keys }) => keys.map(({ letter }) => letter).join('');

  it('is asked forward by default, on the keys of its words', () => {
    const { view } = inDirection(undefined);
    expect(view).toMatchObject({ mask: '___ ____', isReversed: false, hintLanguage: 'ru' });
    expect(keysOf(view)).toMatch(/^[a-zß]+$/);
  });

  it('is asked in reverse on the keys of its translations, and counts for the listed word', () => {
    const game = inDirection('reverse');
    const results = resultsOf(game);
    expect(game.view).toMatchObject({
      mask: '______',
      hint: 'der Hund, -e',
      hintLanguage: 'de',
      spelling: { language: 'ru' },
      isReversed: true,
    });
    expect(keysOf(game.view)).toMatch(/^[а-я]+$/);
    expect(play(game, 'пёс')).toMatchObject({ state: 'won', written: 'собака; пёс' });
    expect(results).toMatchObject([{ answer: 'der Hund, -e' }]);
  });

  it('draws a side for each round when mixed, and each word once', () => {
    const game = inDirection('mixed', [dog, { word: 'die Katze', hint: 'кошка' }]);
    const results = resultsOf(game);
    const answers = Array.from(
      { length: 20 },
      () => [play(game, ':reveal').answer, game.start()][0],
    );
    expect(new Set(answers)).toEqual(new Set(['der Hund', 'собака', 'die Katze', 'кошка']));
    expect(results.filter(({ answer }) => answer === dog.word)).toHaveLength(10);
  });

  it('plays a word that has no translation forward', () => {
    expect(inDirection('reverse', [{ word: 'ja' }]).view).toMatchObject({
      mask: '__',
      match: { leftOut: 0 },
    });
  });

  it('is not turned where its hints are no translations', () => {
    expect(gameOf([dog], {}, { settings: { direction: 'reverse' } }).view.isReversed).toBe(false);
  });

  it('gives a coach what is on the board', () => {
    const list = { entries: [dog], language: 'de', hintLanguage: 'ru' };
    expect(playedWords(list)).toMatchObject({ entries: [{ word: 'der Hund' }], language: 'de' });
    expect(playedWords(list, true)).toMatchObject({
      entries: [{ word: 'собака' }],
      language: 'ru',
    });
  });
});
