import { fileWith, hangman } from '../spec-helpers/hangman';

const list = fileWith('aa\n');
const stump = async (lines, ...flags) =>
  (await hangman(['stump', '--file', list, '--lang', 'en', ...flags], lines)).out;

test('the coach finds a word from the places that it is told', async () => {
  expect(await stump(['2', '1 2', 'aa', 'n'])).toMatch(
    /How many letters[^]*_ _\n.*1 2\n[^]*Where is A\?[^]*found your word: aa[^]*fits “aa”\. It is on[^]*Thanks/,
  );
});

test('a word that contradicts the answers is pointed out', async () => {
  expect(await stump(['3', '', 'cat'], '--lives', '1')).toMatch(
    /You stumped the coach![^]*there is no A, but “cat” has it at place 2\.\nPlay again/,
  );
});

test('a slip changes nothing, and an answer can be undone even after the end', async () => {
  const out = await stump(['0', '2', ':undo', 'yes', '3', 'n', ':undo', '12', ''], '--lives', '1');
  expect(out).toMatch(
    /from 1 to 30[^]*nothing to undo[^]*Type the numbers[^]*from 1 to 2\.[^]*stumped[^]*found your word/,
  );
});
