import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileWith, hangman, newFolder, recorder } from '../spec-helpers/hangman';
import { seatPath, tokenAt } from './seat-file';

jest.setTimeout(60_000);
const ANSWERS = { 'I bark!': 'dog', 'I meow!': 'cat' };
let stop;
afterEach(() => stop?.());

async function serve(flags = []) {
  const [appFolder, stdout] = [newFolder(), recorder()];
  writeFileSync(join(appFolder, 'index.html'), '');
  let interrupt;
  const host = { appFolder, stdout, onInterrupt: (end) => (interrupt = end) };
  const ended = hangman(['serve', '--port', '0', ...flags], [], host);
  stop = () => {
    interrupt();
    return ended;
  };
  await once(stdout, 'text');
  const [url] = /http:\S+/.exec(stdout.text);
  const run = (args, lines, env) =>
    hangman([...args, '--server', url, '--json'], lines, env && { env });
  const file = fileWith('dog, I bark!\ncat, I meow!\n');
  return {
    run,
    url,
    out: stdout.text,
    assign: (...more) => run(['assign', '--file', file, '--lang', 'en', ...more]),
  };
}

test('homework is set, played in two sittings across a restart, and read', async () => {
  const database = ['--database', join(newFolder(), 'new', 'school.sqlite')];
  let server = await serve(database);
  const [{ code, link, key }] = (await server.assign('--lives', '2')).json();
  expect(link).toBe(`${server.url}#/join/${code}`);
  const home = { HANGMAN_HOME: newFolder() };
  const play = async (lines, name = 'Ana') =>
    (await server.run(['join', code.toLowerCase(), '--name', name], lines, home)).json();

  const first = await play(['z', 'z', ':nonsense']);
  expect(first.map(({ livesLeft, refused }) => [livesLeft, refused])).toEqual([
    [2, false],
    [1, false],
    [1, true],
    [1, true],
  ]);
  await stop();
  server = await serve(database);
  const word = ANSWERS[first[0].hint];
  expect(await play([word, ':new', ':reveal', ':new'])).toMatchObject([
    { state: 'playing', livesLeft: 1, answer: null },
    { state: 'won', answer: word },
    { state: 'playing', mask: '___', word: 2 },
    { state: 'revealed' },
    { done: true },
  ]);
  await play([], 'Ben');

  const marks = { dog: null, cat: null, [word]: 1 };
  expect((await server.run(['results', code, '--key', key])).json()).toEqual([
    {
      pupils: [
        { name: 'Ana', marks },
        { name: 'Ben', marks: {} },
      ],
    },
  ]);
  for (const args of [
    ['results', code, '--key', 'x'],
    ['results', 'BBBBBB', '--key', key],
    ['join', code, '--name', 'ana'],
  ]) {
    expect(await server.run(args)).toMatchObject({ status: 2, out: '' });
  }
});

test('a hint on request, and a seat that moves to a new computer', async () => {
  const { run, assign } = await serve(['--passphrase', 'open']);
  expect((await assign()).err).toContain('passphrase');
  const [{ code, key }] = (await assign('--hint-on-request', '--passphrase', 'open')).json();
  const before = (await run(['join', code, '--name', 'Ana'], [':hint'])).json();
  expect(before.map(({ hint }) => hint)).toEqual([null, expect.stringMatching(/^I /)]);

  const claimed = run(['join', code, '--name', 'Ana', '--claim']);
  let check;
  while (!check)
    check = /--allow (\d+)/.exec((await run(['results', code, '--key', key])).err)?.[1];
  await run(['results', code, '--key', key, '--allow', check]);
  expect((await claimed).json()).toMatchObject([{ hint: before[1].hint }]);
  await run(['results', code, '--key', key, '--delete']);
  expect((await run(['results', code, '--key', key])).status).toBe(2);
  expect((await run(['results', code, '--key', key, '--restore'])).json()[0].pupils).toHaveLength(
    1,
  );
  await run(['results', code, '--key', key, '--erase']);
  expect((await run(['results', code, '--key', key, '--restore'])).status).toBe(2);
});

test('a class is made from a register, set work by group, and marked', async () => {
  const { run, assign } = await serve();
  const register = ['--register', fileWith('Name,Group\nAna,Red\nBen,Red\nCy,Blue\n')];
  const [{ id, key, pupils }] = (await run(['class', 'create', '7A', ...register])).json();
  expect(pupils).toMatchObject([{ name: 'Ana', group: 'Red' }, {}, { name: 'Cy' }]);
  expect((await run(['class', 'create', '7B', ...register, '--key', key])).json()[0].key).toBe(key);
  expect((await assign('--class', id, '--key', key, '--group', 'Green')).err).toContain(
    'Red, Blue',
  );
  const [{ code }] = (await assign('--class', id, '--key', key, '--group', 'red')).json();

  const play = (at, lines) => run(['join', code, '--card', pupils[at].card], lines);
  const [{ hint }] = (await play(0, [])).json();
  await play(0, [ANSWERS[hint]]);
  expect([(await play(2, [])).status, (await run(['join', code, '--name', 'Ben'])).status]).toEqual(
    [2, 2],
  );
  expect((await run(['class', 'marks', id, '--key', key])).json()).toEqual([
    {
      pupils: [
        { name: 'Ana', assignments: { [code]: { state: 'started', right: 1, of: 2 } } },
        { name: 'Ben', assignments: { [code]: { state: 'missing', right: 0, of: 2 } } },
        { name: 'Cy', assignments: {} },
      ],
    },
  ]);
  expect((await run(['results', code, '--key', key])).json()).toEqual([
    { pupils: [{ name: 'Ana', marks: { [ANSWERS[hint]]: 0 } }] },
  ]);
});

test('a test gives no shape, answer or mark, and an answer can be changed', async () => {
  const { run, assign } = await serve();
  const [{ id, key, pupils }] = (
    await run(['class', 'create', '7A', '--register', fileWith('Ana\nBen\n')])
  ).json();
  const [{ code }] = (await assign('--class', id, '--key', key, '--test')).json();
  const taken = await run(
    ['join', code, '--card', pupils[0].card],
    ['dgo', ':new', 'kat', ':back', 'DOG', ':new', ':new'],
  );
  expect(taken.out).not.toMatch(/dog|cat/);
  expect(new Set(taken.json().map(({ mask, answer }) => `${mask} ${answer}`))).toEqual(
    new Set([' null']),
  );
  expect(taken.json().at(-1).done).toBe(true);
  expect((await run(['results', code, '--key', key])).json()[0].pupils).toEqual([
    { name: 'Ana', marks: { dog: 0, cat: null } },
  ]);
});

test('with --url, the QR code and the links carry the public address', async () => {
  const { out, assign } = await serve(['--url', 'https://games.example.org/words']);
  expect(out).toMatch(/open https:\/\/games\.example\.org\/words\/\n█/);
  expect((await assign()).json()[0].link).toContain('https://games.example.org/words/#/join/');
});

test('a database that cannot be opened is named, without its password', async () => {
  const appFolder = newFolder();
  writeFileSync(join(appFolder, 'index.html'), '');
  const { url } = await serve();
  const ownPort = new URL(url).host;
  await stop();
  for (const place of [
    fileWith('This is no database. '.repeat(50)),
    `postgres://me:secret@${ownPort}/x`,
  ]) {
    const { status, err } = await hangman(['serve', '--database', place], [], { appFolder });
    expect([status, err.includes('secret')]).toEqual([2, false]);
    expect(err).toContain('Cannot open the database');
  }
});

test('the frozen sample of a seat opens', () => {
  const path = seatPath('BCDFGH', 'Ana', { env: { HANGMAN_HOME: newFolder() } });
  cpSync('projects/cli/fixtures/seat-1.json', path);
  expect(path).toMatch(/seats.BCDFGH-24d4b96f58da6d4a\.json$/);
  expect(tokenAt(path)).toBe('5f1c0b7e9a3d48c2b6e07f4a1d9c3e58b2a67d0c4e8f1935');
});
