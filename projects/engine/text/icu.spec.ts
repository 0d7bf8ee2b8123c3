import { inEnglish } from 'guess-the-word/engine';

const filled = (english, n) => inEnglish({ id: 'test', english, values: { n } });
const PLACE = '{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}';
const OTHERS = '{n, plural, offset:1 =1 {You} one {You and # other} other {You and # others}}';

it.each([
  ['{n}', 1234.5, '1234.5'],
  ['{n, number}', 1234.5, '1,234.5'],
  ['{n, number, integer}', 2.6, '3'],
  ['{n, number, percent}', 0.25, '25%'],
  ['{n, number, ::.00}', 2.5, '2.50'],
  ['{n, number, ::.0}', 2.46, '2.5'],
  [PLACE, 22, '22nd'],
  [OTHERS, 1, 'You'],
  [OTHERS, 2, 'You and 1 other'],
  ['{n}', ['Ada', 'Ben', 'Cy'], 'Ada, Ben and Cy'],
])('fills %s with %j as %s', (pattern, value, text) => {
  expect(filled(pattern, value)).toBe(text);
});

it.each([
  ['{n, number, currency}', 'the unknown number style "currency"'],
  ['{n, number, ::.0#}', 'the unknown number style'],
  ['{n, date}', 'the unknown type "date"'],
  ['{count}', 'lacks one of its values'],
])('refuses %s', (pattern, cause) => {
  expect(() => filled(pattern, 1)).toThrow(cause);
});
