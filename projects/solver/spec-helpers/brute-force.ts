// The game by its definition, with no pruning, memory or code in common with the solver.
import fc from 'fast-check';

export const ENGLISH = { language: 'en', strictAccents: false };

export const maskOf = (word, tried) =>
  [...word].map((letter) => (tried.includes(letter) ? letter : '_')).join('');

const lettersOf = (words, tried) =>
  [...new Set(words.join(''))].filter((letter) => !tried.includes(letter)).sort();

export function familiesOf(words, letter) {
  const masks = new Set(words.map((word) => maskOf(word, letter)));
  return [...masks].map((mask) => ({
    words: words.filter((word) => maskOf(word, letter) === mask),
    cost: mask.includes(letter) ? 0 : 1,
  }));
}

export function winsAfter(letter, words, lives, tried = '') {
  return familiesOf(words, letter).reduce(
    (wins, family) => wins + mostWins(family.words, lives - family.cost, tried + letter),
    0,
  );
}

export function mostWins(words, lives, tried = '') {
  if (lives === 0) return 0;
  if (words.length === 1) return 1;
  return Math.max(
    ...lettersOf(words, tried).map((letter) => winsAfter(letter, words, lives, tried)),
  );
}

export function fewestLives(words) {
  let lives = 1;
  while (mostWins(words, lives) < words.length) lives++;
  return lives;
}

function greedyLetter(words, tried) {
  const hits = (letter) => words.filter((word) => word.includes(letter)).length;
  return lettersOf(words, tried).sort((one, other) => hits(other) - hits(one))[0];
}

export function greedyMisses(words, tried = '') {
  if (words.length === 1) return 0;
  const letter = greedyLetter(words, tried);
  return Math.max(
    ...familiesOf(words, letter).map(
      (family) => family.cost + greedyMisses(family.words, tried + letter),
    ),
  );
}

/** Different words of one length. */
export const lists = (letters, maxLength) =>
  fc
    .integer({ min: 2, max: 4 })
    .chain((length) =>
      fc.uniqueArray(
        fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length }),
        { minLength: 1, maxLength, size: 'max' },
      ),
    );
