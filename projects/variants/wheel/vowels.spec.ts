import { isVowel } from './vowels';

it('knows the vowels of Latin, Greek and Cyrillic, with their accents', () => {
  expect([...'aEiOuéÄåøœıİơαΉωаЁыюяіїє'].filter((letter) => !isVowel(letter))).toEqual([]);
});

it('takes any other letter for a consonant', () => {
  expect([...'bYýñßβйЙўьъאاअㅏあ'].filter(isVowel)).toEqual([]);
});
