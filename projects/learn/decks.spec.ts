import { learnWordsOf, askedOf } from './index';
import { withReview } from './spec-helpers/learner';

const path = { word: 'Weg', hint: 'path' };
const away = { word: 'weg', hint: 'away' };
const deckOf = (entries, more = {}) => ({ entries, language: 'de', ...more });
const keysOf = (log, ...lists) =>
  learnWordsOf(
    lists.map((entries) => deckOf(entries)),
    log,
  )
    .flat()
    .map(({ key }) => key);
const met = (log, key) => withReview(log, key, { at: 1, day: 1, step: 'meet', grade: 'good' });

describe('words that differ in case', () => {
  test('are one where no hint tells them apart', () => {
    expect(keysOf({}, [path], [{ word: 'WEG', hint: null }])).toEqual(['de:weg', 'de:weg']);
  });

  test('are two with different hints, in one list or in two', () => {
    expect(keysOf({}, [path, away])).toEqual(['de:=Weg', 'de:=weg']);
    expect(keysOf({}, [away], [path])).toEqual(['de:=weg', 'de:=Weg']);
  });

  test('leave its history to the one that was learned first, however the list is then sorted', () => {
    const log = met({}, 'de:weg');
    expect(keysOf(log, [away, path])).toEqual(['de:=weg', 'de:weg']);
    expect(keysOf(log, [path], [away])).toEqual(['de:weg', 'de:=weg']);
    expect(keysOf(met(log, 'de:=weg'), [path, away])).toEqual(['de:weg', 'de:=weg']);
  });

  test('keep their own history when the other is removed', () => {
    const log = met(met({}, 'de:=Weg'), 'de:=weg');
    expect([keysOf(log, [path]), keysOf(log, [away])]).toEqual([['de:=Weg'], ['de:=weg']]);
  });
});

describe('a list with translations', () => {
  const entries = [
    { word: 'Hund', hint: 'dog' },
    { word: 'Katze', hint: 'cat' },
    { word: 'Maus', hint: null },
  ];
  const wordsOf = (more) => learnWordsOf([deckOf(entries, more)], {})[0];
  const asked = (more) =>
    wordsOf(more).map((word) => `${askedOf(word).language} ${askedOf(word).entry.word}`);

  test.each([
    ['forward', ['de Hund', 'de Katze', 'de Maus']],
    ['reverse', ['en dog', 'en cat', 'de Maus']],
    ['mixed', ['de Hund', 'en cat', 'de Maus', 'en dog', 'de Katze']],
  ])('%s asks for %j, each on its own schedule', (direction, expected) => {
    expect(asked({ direction, hintLanguage: 'en' })).toEqual(expected);
    const keys = wordsOf({ direction, hintLanguage: 'en' }).map(({ key }) => key);
    expect(new Set(keys).size).toBe(expected.length);
  });

  test('goes forward once its hints are translations no more', () => {
    expect(asked({ direction: 'reverse' })).toEqual(asked({}));
  });
});
