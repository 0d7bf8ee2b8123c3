import { readFileSync } from 'node:fs';
import { learnLogFormat } from './learning/log';
import { learnPlanFormat } from './learning/plan';
import { listFormat, withWords } from './list';

const frozen = (name) => JSON.parse(readFileSync(`${__dirname}/fixtures/${name}.json`, 'utf8'));

test.each([
  ['list-3', listFormat],
  ['learn-log-1', learnLogFormat],
  ['learn-log-2', learnLogFormat],
  ['learn-plan-1', learnPlanFormat],
  ['learn-plan-2', learnPlanFormat],
])('%s opens whole', (name, format) => {
  expect(format.read(frozen(name))).toEqual({ ok: true, value: frozen(name).data });
});

describe('a list with Weg and weg', () => {
  const list = frozen('list-3').data;
  const [dog, path, away] = list.entries;
  const edited = (entries) => ({ ...withWords(list, entries), savedAt: list.savedAt + 1 });

  test('keeps all else that it knows when its words change', () => {
    const removed = ['Katze', 'Weg'];
    expect(withWords(list, [dog, away])).toEqual({ ...list, entries: [dog, away], removed });
  });

  test.each([path, away])('does not get $word back from an older copy', (gone) => {
    const later = edited(list.entries.filter((entry) => entry !== gone));
    expect(listFormat.merge(later, list)).toEqual(later);
  });

  test('gets the one that only the older copy has', () => {
    const later = { ...list, entries: [path], savedAt: list.savedAt + 1 };
    expect(listFormat.merge(later, list).entries).toEqual([path, dog, away]);
  });
});

test('a word that version 2 noted as removed stays so, whatever its case', () => {
  const later = frozen('list-2').data;
  const earlier = { ...later, savedAt: 1, entries: [{ word: 'Gato', hint: 'cat' }] };
  expect(listFormat.merge(later, earlier)).toEqual(later);
});
