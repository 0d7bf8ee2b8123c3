import { version } from '../../package.json';
import { fileWith, hangman, newFolder } from './spec-helpers/hangman';

test('--version and --help', async () => {
  expect(await hangman('--version')).toMatchObject({ status: 0, out: `${version}\n` });
  const { status, out } = await hangman('--help');
  expect(status).toBe(0);
  for (const name of ['play', 'variants', 'words', 'solve', 'rate', 'stump', 'serve']) {
    expect(out).toContain(`\n  ${name} `);
  }
  expect((await hangman('play classic --help')).out).toMatch(/--level[^]*--seed/);
});

test('variants lists each with its options', async () => {
  const { out } = await hangman('variants');
  expect(out).toMatch(/classic[^]*--level[^]*word-list[^]*movies[^]*--prize/);
});

test('flags may come before the command', async () => {
  const { out } = await hangman('play classic --seed 3 --json', [':reveal']);
  expect(await hangman('--seed 3 --json play classic', [':reveal'])).toMatchObject({
    status: 0,
    out,
  });
  expect((await hangman('--word play --json classic', [':reveal'])).json()[1].answer).toBe('play');
  expect((await hangman('--level advanced --json play classic')).json()[0].livesLeft).toBe(7);
  expect((await hangman('--json solve ele_hant')).json()[0].letter).toBe('p');
});

test('-V is the version only as a flag of its own', async () => {
  expect((await hangman('solve -V')).out).toBe(`${version}\n`);
  expect((await hangman('play classic --word -VIP- --json')).json()[0].mask).toBe('-----');
});

const PETS = `--lang en --file ${fileWith('cat\ndog\n')}`;

test.each([
  [`play word-list ${PETS} --sheet 2`, '--sheet has no effect on this file.'],
  [`play word-list ${PETS} --pack space`, '--pack has no effect with --file.'],
  ['play classic --word cat --big-dictionary', '--big-dictionary has no effect with --word.'],
  ['play classic --seed 1 --seed 2', '--seed was given more than once. The last one counts.'],
  ['play classic --time-scale 2', '--time-scale has no effect: this game has no time limit.'],
  ['play movies --lang fi', 'Movie titles has no words in Finnish, so they are in English.'],
  [`rate ${PETS} --exact --unseen ${fileWith('cot')}`, '--exact has no effect with --unseen.'],
])('idle flag %# gets a warning, and the command goes on', async (args, warning) => {
  expect(await hangman(args)).toMatchObject({ status: 0, err: `warning: ${warning}\n` });
});

const withFile = (path) => ['play', 'word-list', '--file', path];

test.each([
  ['play chess', 'no variant or command “chess”'],
  ['play chess --level beginner', 'no variant or command “chess”'],
  ['chess', 'no variant or command “chess”'],
  ['--colour', 'Unknown option --colour'],
  ['play --json', 'name the variant'],
  ['play classic extra', 'too many arguments'],
  ['play classic --level expert', 'beginner, intermediate or advanced'],
  ['play classic --prize 10', "unknown option '--prize'"],
  ['play movies --prize 15', '10, 20, 30, 40 or 50'],
  ['play daily --date 2027-02-30', 'a date such as'],
  ['play classic --seed 1.5', 'whole number'],
  ['play classic --seed 4294967296', 'whole number'],
  ['play classic --lang klingonese', 'language code'],
  ['play classic --word 300', 'no letter'],
  [`play classic --word ${'a'.repeat(201)}`, '200 characters'],
  ['play classic --word cat --file words.txt', 'cannot be used with'],
  ['play classic --separator ;', '--separator needs --file'],
  ['play classic --plugin', 'argument missing'],
  ['words', 'missing required argument'],
  ['solve c__ --mised x', '“--mised”'],
  ['solve --bogus', "unknown option '--bogus'"],
  ['--interface xx play classic', 'no messages in “xx”'],
  ['solve cat', 'No letter is hidden'],
  ['solve c__ --missed c', 'also shows'],
  ['solve c__ --lives 0', 'whole number'],
  ['serve --port 65536', 'from 0 to 65535'],
  ['serve', 'npm run build'],
  [withFile('missing.txt'), '“missing.txt” does not exist'],
  [withFile(newFolder()), 'is a folder'],
  [withFile(fileWith('')), 'empty'],
  [withFile(fileWith(Buffer.from([0x89, 0, 1, 2]))), 'binary'],
  [withFile(fileWith('1\n2\n')), 'no word that can be played'],
  [withFile(fileWith(Buffer.from('niño', 'latin1'))), '--encoding windows-1252'],
])('wrong call %# gets one message and status 2', async (args, cause) => {
  const { status, out, err } = await hangman(args);
  expect(err).toContain(cause);
  expect(err.match(/^error: /gm)).toHaveLength(1);
  expect([status, out]).toEqual([2, '']);
});

const CODES = 'a\x1b[31m\x1b]0;title\x07\x9b2J\x7f\u202eb';

test.each([
  [
    ['play', 'word-list', '--word', CODES],
    [CODES, `:${CODES}`, '\x1b', ':reveal'],
  ],
  [
    ['play', 'word-list', '--json'],
    [CODES, '\x9b'],
  ],
  [withFile(fileWith(`${CODES}, ${CODES}\n`)), [':reveal']],
  [withFile(CODES), []],
  [['play', CODES], []],
  [['play', 'classic', `--${CODES}`], []],
  [['play', 'classic', '--level', CODES], []],
  [['variants', '--plugin', CODES], []],
  [[], [CODES]],
])('control codes never reach the terminal, case %#', async (args, lines) => {
  const { out, err } = await hangman(args, lines);
  expect(out + err).not.toBe('');
  expect((out + err).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});
