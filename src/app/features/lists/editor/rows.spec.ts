import { rowsOf } from './rows';

const entries = (words) => [...words].map((word) => ({ word, hint: null }));
const shown = (rows) => rows.map(({ entry, isRemoved }) => (isRemoved ? '-' : entry.word)).join('');

it.each([
  ['bc', ['abcd', 'acd', 'ad'], 'a--d'],
  ['d', ['abcd', 'abc'], 'abc-'],
  ['a', ['abc', 'bc', 'xbc'], 'x-bc'],
  ['b', ['abc', 'ac', 'abc'], 'abc'],
  ['b', ['abcd', 'acd', 'ad'], 'a-d'],
])('with %s removed here, the lists %j show as %s', (removed, lists, rows) => {
  const last = lists.reduce(
    (before, words) => rowsOf(entries(words), before, new Set(removed)),
    [],
  );
  expect(shown(last)).toBe(rows);
});
