import { keysFor } from 'guess-the-word/engine';
import { typewriterRows } from './key-rows';

function rowsOf(language, order) {
  const keys = keysFor([], { language, strictAccents: false }).map((letter) => ({ letter }));
  return typewriterRows(keys, order)?.map((row) => row.map(({ letter }) => letter).join(''));
}

test.each([
  ['en', 'qwerty', ['qwertyuiop', 'asdfghjkl', 'zxcvbnm']],
  ['fr', 'azerty', ['azertyuiop', 'qsdfghjklm', 'wxcvbn', 'æœ']],
  ['de', 'qwertz', ['qwertzuiop', 'asdfghjkl', 'yxcvbnm', 'ß']],
  ['tr', 'qwerty', ['ertyuiop', 'asdfghjkl', 'zcvbnm', 'çğıöşü']],
  ['en', 'abc', undefined],
  ['ru', 'qwerty', undefined],
])('%s in %s order', (language, order, rows) => {
  expect(rowsOf(language, order)).toEqual(rows);
});
