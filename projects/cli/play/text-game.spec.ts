import { Readable } from 'node:stream';
import { fileWith, hangman, recorder } from '../spec-helpers/hangman';

const RINGS = ['play', 'movies', '--word', 'Lord of the Rings', '--prize', '10'];

function expectInOrder(text, parts) {
  let rest = text;
  for (const part of parts) {
    expect(rest).toContain(part);
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
}

test('word list: welcome, hint, underscores, letters tried, mistakes and the word', async () => {
  const args = ['play', 'word-list', '--file', fileWith('dog, I bark!\n')];
  const { out, status } = await hangman(args, ['o', 'x', 'dog', 'y', ...'abcefh', 'n', 'z']);
  expectInOrder(out, [
    ...['Welcome!', 'Hint: I bark!', '_ _ _', '_ o _', 'Letters tried: O'],
    ...['Incorrect guesses: 1', 'Letters tried: O X', 'You win!', '“dog”', 'Play again?'],
    ...['_ _ _', 'You lose.', '“dog”', 'Won 1 of 2 rounds.', 'Play again?', 'Thanks'],
  ]);
  expect(out).not.toContain(': z');
  expect(status).toBe(0);
});

test('classic: a lost word stays masked until :reveal at “Play again?”', async () => {
  const lose = [...'bdefghijk'];
  const lost = await hangman('play classic --word CAT', lose);
  expectInOrder(lost.out, ['GUESS THE WORD', '---', 'YOU LOSE', ':reveal', 'Play again?']);
  expect(lost.out).not.toContain('CAT');
  const { out } = await hangman('play classic --word CAT', [...lose, 'c', ':reveal']);
  expectInOrder(out, ['YOU LOSE', 'Type y', 'CAT', 'YOU LOSE']);
});

test('movies: Enter helps, B takes letters until an empty line, and A takes the title', async () => {
  const { out } = await hangman(RINGS, ['', 'B', ...'dhgo', '', 'a', 'lord of the rings']);
  expectInOrder(out, [
    ...['Your prize is: $10', '**** ** *** *****', 'Hit enter key for help', 'L*r* ** t*e R*n*s'],
    ...['Lord o* the R*ngs', 'A or B?', 'Winner!', 'You Win! Prize = $50', 'Total: $50'],
  ]);
  expect(out.match(/Hit enter key for help/g)).toHaveLength(1);
});

test('movies: A and B are letters like any other, and each round begins at the menu', async () => {
  const { out } = await hangman('play movies --word Abba --prize 10', ['b', 'a', 'b', 'y', '']);
  expectInOrder(out, ['A**a', 'Prize = $40', 'Play again?', 'A or B?', 'Help showed 0 letters']);
});

test('movies: a slip at the menu costs nothing, and the third mistake loses', async () => {
  const moves = ['x', '', '', 'a', '', 'a', 'q', 'b', 'x', 'z'];
  expectInOrder((await hangman(RINGS, moves)).out, [
    ...['Choose first', 'Help showed', 'once a round', 'it is not “q”', 'No X'],
    ...['Game Over. You Lost!', 'Lord of the Rings', 'Total: $0'],
  ]);
});

test('with no variant named, it asks for one by number or name', async () => {
  expectInOrder((await hangman([], ['0', '3'])).out, [
    'Which game?',
    'Type a number',
    'Your prize',
  ]);
  expect((await hangman([], ['Word List'])).out).toContain('Guess a letter or the word');
  expect((await hangman([], [])).status).toBe(0);
});

test('the coach marks a round as assisted, and charts it afterwards', async () => {
  const { out } = await hangman('play word-list --word ox', [':suggest', 'o', 'x', ':review']);
  expectInOrder(out, ['1 word fits', 'The coach helped', 'Skill', '██████████ 100% → 100%']);
});

test('a long title wraps between words on a narrow terminal', async () => {
  const args = ['play', 'movies', '--word', "O' Brother, Where Art Thou?"];
  const { out } = await hangman(args, [], { stdout: recorder({ columns: 40 }) });
  expectInOrder(out, ["*' *******, ***** ***\n", ' ****?\n']);
  expect(Math.max(...out.split('\n').map((line) => line.length))).toBeLessThanOrEqual(40);
});

test('lines pasted at a terminal are each shown at their prompt', async () => {
  const stdin = Object.assign(Readable.from(['c\ra\rt\r']), { isTTY: true });
  const runtime = { stdin, stdout: recorder({ isTTY: true }), env: { NO_COLOR: '1' } };
  const { out } = await hangman('play classic --word CAT', [], runtime);
  expectInOrder(out, ['C--', 'Guess a letter: a\n', 'CA-', 'Guess a letter: t\n', 'YOU WIN']);
});

test.each([
  ['ko', '학교', ['ㄱ', '학교'], ['_ _ ㄱ ㄱ _', ' 학교\n']],
  ['hi', 'किताब', ['क', 'किताब'], ['कि _ _', ' किताब\n']],
  ['th', 'ม้า', ['ม', 'า'], ['ม้ _', ' ม้า\n']],
  ['ar', 'عام 2024', [...'عام'], ['\u200fع _ _   2024\u200f', '\u200fعام 2024\u200f']],
  ['he', 'כלב ok', [...'ok'], ['\u2067\u200f_\u200f', 'o k\u2069']],
])(
  'an answer in %s is spaced while hidden, and in reading order',
  async (lang, word, moves, parts) => {
    expectInOrder(
      (await hangman(['play', 'word-list', '--lang', lang, '--word', word], moves)).out,
      parts,
    );
  },
);

describe('colour', () => {
  const play = async (isTTY, env, moves = ['a']) =>
    (await hangman('play classic --word A', moves, { stdout: recorder({ isTTY }), env })).out;

  test('a win is blue and a loss is red', async () => {
    expect(await play(true, {})).toContain('\x1b[34mYOU WIN');
    expect(await play(true, {}, [...'bcdefghij'])).toContain('\x1b[31mYOU LOSE');
  });

  test('never in a pipe, with NO_COLOR or on a dumb terminal', async () => {
    expect(await play(false, { FORCE_COLOR: '1' })).not.toContain('\x1b');
    expect(await play(true, { NO_COLOR: '1' })).not.toContain('\x1b');
    expect(await play(true, { TERM: 'dumb' })).not.toContain('\x1b');
  });
});
