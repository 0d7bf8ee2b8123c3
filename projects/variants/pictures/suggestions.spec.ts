import { picturesOf } from './suggestions';

it.each([
  ['en', 'apple', '🍎'],
  ['en', 'ball', '⚽'],
  ['en', 'sun', '☀️'],
  ['en', 'tuxedo', '🤵'],
  ['en', 'face', undefined],
  ['en', 'jellyfish', undefined],
  ['en', 'middle finger', undefined],
  ['es-MX', 'unicornio', '🦄'],
  ['de', 'hund', '🐕'],
  ['uk', 'яблуко', '🍎'],
  ['ar', 'أسد', '🦁'],
  ['fi', 'kissa', undefined],
])('suggests in %s for %s: %s', async (language, word, picture) => {
  expect((await picturesOf(language)).get(word)).toBe(picture);
});
