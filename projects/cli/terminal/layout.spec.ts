import { table, wrap } from './layout';

test('columns line up after wide and combining characters', () => {
  const rows = ['abcde', '학교', 'cafe\u0301', 'ม้า', '🐶'].map((word) => [word, '|']);
  expect(table(rows, 0).map((row) => row.join(''))).toEqual([
    'abcde|',
    '학교 |',
    'cafe\u0301 |',
    'ม้า   |',
    '🐶   |',
  ]);
});

test('text is wrapped by its width', () => {
  expect(wrap('학교 학교 학교', 9)).toEqual(['학교 학교', '학교']);
});

test('right-to-left cells are kept in their columns', () => {
  expect(table([['كلب', 'ينبح']])[0].join('')).toBe('\u200eكلب\u200e  ينبح');
});
