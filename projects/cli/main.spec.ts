// These run the bundled command as a process: for signals, pipes and real ES modules.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { fileWith, newFolder } from './spec-helpers/hangman';

const folder = newFolder();
const command = join(folder, 'cli', 'hangman.cjs');
const EXAMPLE = 'examples/buy-a-vowel.mjs';

beforeAll(() => {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build-cli.ts', folder]);
}, 60_000);

const options = { env: { HANGMAN_HOME: folder }, encoding: 'utf8', timeout: 30_000 };
const hangman = (args, input = '') =>
  spawnSync(process.execPath, [command, ...args], { ...options, input });

async function started(args) {
  const child = spawn(process.execPath, [command, ...args], options);
  let err = '';
  child.stderr.on('data', (chunk) => (err += chunk));
  await once(child.stdout, 'data');
  return { child, ended: once(child, 'close').then(([status]) => ({ status, err })) };
}

describe('the process', () => {
  test('takes CRLF, a byte-order mark and a last line without its end', () => {
    const { stdout, status } = hangman(['play', 'classic', '--word', 'CAT'], '\ufeffc\r\na\r\nt');
    expect(stdout).toContain('YOU WIN');
    expect(status).toBe(0);
  });

  test.each([
    [['play', 'daily'], 'The word of'],
    [['play', 'word-list', '--pack', 'space'], 'Hint: '],
    [['words', fileWith('dog,I bark!\n"pig","I oink, a lot!"\n')], '2 words'],
    [
      [
        'words',
        fileWith(
          '<kvtml version="2.0"><entries><entry><translation id="0"><text>oso</text></translation></entry></entries></kvtml>',
        ),
      ],
      '1 word',
    ],
    [['solve', '_____'], 'words fit'],
  ])('loads its other parts on demand, case %#', (args, text) => {
    expect(hangman(args)).toMatchObject({ stdout: expect.stringContaining(text), stderr: '' });
  });

  test('ends at :quit although its input stays open', async () => {
    const { child, ended } = await started(['play', 'classic']);
    child.stdin.write(':quit\n');
    expect(await ended).toEqual({ status: 0, err: '' });
  });

  test('ends cleanly on Ctrl+C', async () => {
    const { child, ended } = await started(['play', 'classic', '--json']);
    child.stdin.write('a\n');
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await ended).toEqual({ status: 0, err: '' });
  });

  (existsSync('/dev/full') ? test : test.skip).each(['play classic', 'variants', '--version'])(
    '%s on a full disk says so',
    (args) => {
      const full = openSync('/dev/full', 'w');
      const stdio = ['pipe', full, 'pipe'];
      const ended = spawnSync(process.execPath, [command, ...args.split(' ')], {
        ...options,
        stdio,
      });
      closeSync(full);
      expect(ended).toMatchObject({
        status: 2,
        stderr: 'error: The output cannot be written: the disk is full.\n',
      });
    },
  );

  test('writes all of a long output before it ends', () => {
    const words = Array.from({ length: 12_000 }, (_, number) => `word${number}`);
    const { stdout } = hangman(['words', fileWith(words.join('\n')), '--json']);
    expect(JSON.parse(stdout).entries.map(({ word }) => word)).toEqual(words);
  });

  test('ends cleanly when its reader goes', async () => {
    const { child, ended } = await started(['play', 'classic', '--json']);
    child.stdout.destroy();
    child.stdin.write('a\n');
    expect(await ended).toEqual({ status: 0, err: '' });
  });
});

describe('--plugin', () => {
  const plugin = (changes) =>
    fileWith(
      `export default { id: 'mine', name: 'Mine', summary: 'A test.', instructions: [],
        load: () => ({ words: ['cat'] }), deal: ({ entry }) => ({ ...entry, lives: 2 }), ${changes} }`,
      'plug #1.mjs',
    );
  const option = (name) => `options: [{ name: '${name}', label: 'A flag', type: 'flag' }]`;
  const fail = (hook) => `${hook}() { throw new Error('out of cheese') }`;

  test('the example is listed with its option, and sells vowels', () => {
    expect(hangman(['variants', '--plugin', EXAMPLE]).stdout).toMatch(/buy-a-vowel[^]*--lives/);
    const args = ['play', 'buy-a-vowel', '--lives', '2', '--word', 'banana', '--json'];
    const { stdout } = hangman([...args, '--plugin', EXAMPLE], 'a\nn\na\nb\n');
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { livesLeft: 2 },
      { mask: '______', message: 'A vowel costs 2 points.' },
      { score: 2 },
      { mask: '_anana', score: 0 },
      { state: 'won', score: 1 },
    ]);
  });

  test.each([
    ['missing.mjs', 'no such file'],
    [newFolder(), 'a folder'],
    [plugin('oops oops'), 'syntax error'],
    [fileWith('throw new Error("out of cheese")', 'throws.mjs'), 'out of cheese'],
    [fileWith('export const variant = {}', 'named.mjs'), 'no default export'],
    [fileWith('await new Promise(() => {})', 'waits.mjs'), 'did not finish loading'],
    [plugin('deal: undefined'), '“deal” is missing'],
    [plugin(`id: 'classic'`), 'another variant has this id'],
    [plugin(option('seed')), '“seed” is taken by --seed'],
    [plugin(`actions: [{ id: 'quit', label: 'Quit', letters: () => [] }]`), 'taken by :quit'],
  ])('faulty plug-in %# is named, with the cause', (path, cause) => {
    const { status, stderr } = hangman(['variants', '--plugin', path]);
    expect(stderr).toContain(`The plug-in “${path}”`);
    expect(stderr).toContain(cause);
    expect([status, stderr.trim().split('\n').length]).toEqual([2, 1]);
  });

  test.each([
    ['load', 2, 'stderr'],
    ['deal', 2, 'stderr'],
    ['refuse', 0, 'stdout'],
  ])('%s() that throws is named, with the cause', (hook, status, stream) => {
    expect(hangman(['play', 'mine', '--plugin', plugin(fail(hook))], 'a\n')).toMatchObject({
      status,
      [stream]: expect.stringContaining(`“mine” failed in ${hook}(): out of cheese`),
    });
  });

  test('load() that never settles is named', () => {
    expect(
      hangman(['play', 'mine', '--plugin', plugin('load: () => new Promise(() => {})')]),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('“mine” failed in load(): it did not finish'),
    });
  });

  test('its timer does not keep the command running', () => {
    const path = plugin(`summary: String(setInterval(() => {}, 1000))`);
    expect(hangman(['play', 'mine', '--plugin', path]).status).toBe(0);
  });

  test('a move stands, and says so, when status() throws', () => {
    const { stdout } = hangman(
      ['play', 'mine', '--json', '--plugin', plugin(fail('status'))],
      'x\n',
    );
    expect(JSON.parse(stdout.split('\n')[1])).toMatchObject({
      livesLeft: 1,
      refused: false,
      message: expect.stringMatching(/^No X.*out of cheese/),
    });
  });

  test('a flag may begin with “no-”, and a plug-in’s texts carry no control codes', () => {
    const path = plugin(`${option('no-frills')}, name: '\\x1b[2J', summary: '\\x07',
      status: ({ options }) => ['\\x1b[2J' + options['no-frills']]`);
    const args = ['play', 'mine', `--plugin=${path}`];
    const text = hangman([...args, '--no-frills']).stdout + hangman([...args, '--help']).stdout;
    expect(text).toContain('2Jtrue');
    expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });
});
