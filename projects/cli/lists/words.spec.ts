import { Readable } from 'node:stream';
import { fileWith, hangman, recorder } from '../spec-helpers/hangman';

const entriesOf = async (content, ...flags) =>
  (await hangman(['words', fileWith(content), '--json', ...flags]))
    .json()[0]
    .entries.map(({ word, hint }) => [word, hint]);

test('it shows the words, what was skipped and how the file was read', async () => {
  const path = fileWith('dog, I bark!\nzebra, I have stripes.\n300, A number\n');
  const { out } = await hangman(['words', path]);
  expect(out).toContain('dog    I bark!\nzebra  I have stripes.\n');
  expect(out).toMatch(/Skipped line 3: .*no letter[^]*Read as [^]*2 words, 2 with a hint/);
  expect((await hangman(['words', path, '--json'])).json()[0]).toMatchObject({
    entries: [{ word: 'dog', hint: 'I bark!' }, { word: 'zebra' }],
    skipped: [{ line: 3, reason: expect.stringContaining('no letter') }],
  });
});

test.each([
  ['a b==>c', ['--separator', '==>'], [['a b', 'c']]],
  [
    'couch\nsofa',
    [],
    [
      ['couch', null],
      ['sofa', null],
    ],
  ],
  ['couch\nsofa', ['--layout', 'pairs'], [['couch', 'sofa']]],
  [
    'a;b;c\nd;e;f',
    ['--word-column', '3', '--hint-column', '2'],
    [
      ['c', 'b'],
      ['f', 'e'],
    ],
  ],
  [
    'a;b\nc;d',
    ['--hint-column', '0'],
    [
      ['a', null],
      ['c', null],
    ],
  ],
  ['a;b\nc;d', ['--header', 'yes', '--swap'], [['d', 'c']]],
  [
    'word;hint\nc;d',
    ['--header', 'no'],
    [
      ['word', 'hint'],
      ['c', 'd'],
    ],
  ],
  [
    'a=b;c=d',
    ['--separator', '=', '--row-separator', ';'],
    [
      ['a', 'b'],
      ['c', 'd'],
    ],
  ],
  ['{"x":["a"],"y":["b"]}', ['--sheet', '2'], [['b', null]]],
  [Buffer.from([0x63, 0x9c, 0x75, 0x72]), ['--encoding', 'windows-1252'], [['cœur', null]]],
])('flags change the reading, case %#', async (content, flags, entries) => {
  expect(await entriesOf(content, ...flags)).toEqual(entries);
});

test('play tells of skipped lines and doubts on standard error alone', async () => {
  const path = fileWith('Jaws\nMonsters, Inc.\nUp\nI, Robot\n300\n');
  const { err, json } = await hangman(['play', 'movies', '--json', '--file', path]);
  expect(err).toContain('warning: Skipped line 5');
  expect(err).toContain("--separator ','");
  expect(json()).toHaveLength(1);
});

test('play names five skipped lines and counts the rest', async () => {
  const { err } = await hangman(['play', 'classic', '--file', fileWith('cat\n'.repeat(9))]);
  expect(err.match(/Skipped line/g)).toHaveLength(5);
  expect(err).toContain('3 more lines');
});

test('categories are listed, and --sheet can be repeated', async () => {
  const content = '{"pets":["dog"],"fruit":["fig"],"tools":["saw"]}';
  const words = (await entriesOf(content, '--sheet', 'pets', '--sheet', '3')).map(([word]) => word);
  expect(words).toEqual(['dog', 'saw']);
  const { out } = await hangman(['words', fileWith(content), '--sheet', 'fruit']);
  expect(out).toMatch(/1 +pets\n +2 +fruit +read\n +3 +tools\n/);
});

describe('a file that does not settle its language', () => {
  const args = ['play', 'word-list', '--file', fileWith('süit\n')];

  test('is asked about on a terminal', async () => {
    const stdin = Object.assign(Readable.from(['?\rtr\ri\r']), { isTTY: true });
    const { out } = await hangman(args, [], { stdin, stdout: recorder({ isTTY: true }) });
    expect(out).toMatch(/Which language[^]*Type a language code[^]*Yes, İ is there/);
  });

  test('is otherwise assumed, which is said unless --lang is given', async () => {
    expect((await hangman(args)).err).toContain('taken to be in');
    expect((await hangman([...args, '--lang', 'tr'])).err).toBe('');
  });

  test('is English, with no question or warning, if it has only the letters A to Z', async () => {
    const plain = ['play', 'word-list', '--file', fileWith('Wi-Fi 6\n')];
    const stdin = Object.assign(Readable.from(['i\r']), { isTTY: true });
    const { out } = await hangman(plain, [], { stdin, stdout: recorder({ isTTY: true }) });
    expect(out).toContain('Yes, I is there');
    expect((await hangman(plain)).err).toBe('');
  });
});
