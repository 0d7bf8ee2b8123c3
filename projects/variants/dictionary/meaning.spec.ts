import { meaningOf } from './meaning';

it.each([
  ['ABACUS', 'en', 'a frame of sliding beads for doing sums'],
  ['PERRO', 'es-MX', 'Ladro y cuido la casa.'],
  ['STRAẞE', 'de', 'Auf mir fahren Autos durch die Stadt.'],
  ['lea\u0303o', 'pt', 'Tenho juba e sou o rei dos animais.'],
  ['RAGWORD', 'en', null],
  ['abacus', 'es', null],
  ['kissa', 'fi', null],
])('%s in %s means %s', async (word, language, meaning) => {
  expect(await meaningOf(word, language)).toBe(meaning);
});
