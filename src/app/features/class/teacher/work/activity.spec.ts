import { wordList } from 'guess-the-word/variants';
import { countLeftOut } from './activity';

const short = { ...wordList, suits: ({ word }) => word.length <= 4 };
const entries = [
  { word: 'Sofa / Couch', hint: 'settee' },
  { word: 'Katze', hint: 'cat' },
  { word: 'Hund', hint: 'hound' },
];

test.each([
  ['forward', 1],
  ['reverse', 2],
  ['mixed', 0],
])('played %s, %i words do not suit the game', (direction, count) => {
  const settings = { language: 'de', hintLanguage: 'en', direction };
  expect(countLeftOut({ entries, settings }, short)).toBe(count);
});
