import { inEnglish } from 'guess-the-word/engine';
import { codeIn, isPassing, joinLink, LIMITS, newToken, problem, problemOfSize } from './index';

test('a request is measured in bytes, and refused past the limit', () => {
  // Each letter takes two bytes, and so do the quotes together.
  const largest = 'é'.repeat(LIMITS.messageBytes / 2 - 1);
  expect(problemOfSize(largest)).toBeNull();
  const { code, text } = problemOfSize(`${largest}a`);
  expect([code, inEnglish(text)]).toEqual(['too-large', expect.stringContaining('takes 500 kB')]);
});

test('only a problem that may pass is worth another try', () => {
  const passing = ['too-fast', 'too-many-tries', 'disk-full', 'no-database'];
  const codes = [...passing, 'wrong-key', 'ended', 'failed'];
  expect(codes.filter((code) => isPassing(problem(code)))).toEqual(passing);
});

test('a join link gives its code back, and nothing gives none', () => {
  const link = joinLink('https://school.example/games/', 'BCDFGH');
  expect([link, `${link}/ `, '/'].map(codeIn)).toEqual(['BCDFGH', 'BCDFGH', '']);
});

test('each token is 192 new bits', () => {
  const tokens = new Set(Array.from({ length: 20 }, newToken));
  expect([...tokens].filter((token) => /^[\da-f]{48}$/.test(token))).toHaveLength(20);
});
