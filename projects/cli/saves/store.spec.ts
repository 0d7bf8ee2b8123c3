import { spawn, spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { once } from 'node:events';
import { fileWith, hangman, newFolder, recorder } from '../spec-helpers/hangman';

const FROZEN = join(__dirname, '../fixtures/state-1.json');
let home;
beforeEach(() => (home = newFolder()));

const state = () => JSON.parse(readFileSync(join(home, 'state.json'), 'utf8'));
const daily = (lines, { flags = '', day = 31, ...runtime } = {}) =>
  hangman(`play daily --json ${flags}`.trim(), lines, {
    env: { HANGMAN_HOME: home },
    now: () => new Date(2027, 0, day, 12),
    ...runtime,
  });
const last = async (run) => (await run).json().at(-1);

test('a round goes on where it was left, even on the next day', async () => {
  const left = await last(daily(['e', 'q']));
  const resumed = await last(daily([], { day: 32 }));
  expect(resumed).toEqual({ ...left, message: expect.stringContaining('where you left it') });
  expect(readdirSync(home)).toEqual(['state.json']);
});

test('the day’s word is played once, and its result can be shared again', async () => {
  const { share } = await last(daily([':reveal']));
  expect(await last(daily([]))).toMatchObject({ state: 'revealed', refused: true, share });
  expect(await last(daily([], { day: 32 }))).toMatchObject({ state: 'playing', refused: false });
});

test('practice and the player’s own words leave the day’s round alone', async () => {
  const { mask, livesLeft } = await last(daily(['e', 'q']));
  await daily([':reveal'], { flags: '--date 2027-01-01' });
  await daily([':reveal'], { flags: '--word zebra' });
  expect(await last(daily([]))).toMatchObject({ state: 'playing', mask, livesLeft });
});

test('a round open in two terminals counts once, by its first ending', async () => {
  const [stdin, stdout] = [new PassThrough(), recorder()];
  const slower = daily([], { stdin, stdout });
  await once(stdout, 'text');
  const { answer } = await last(daily([':reveal']));
  stdin.end(`q\n${answer}\n`);
  await slower;
  expect(state().results).toMatchObject([{ data: { won: false } }]);
  expect((await last(daily([]))).state).toBe('revealed');
});

/** A terminal that stays open, and answers each line. */
async function opened(changes = {}) {
  const [stdin, stdout] = [new PassThrough(), recorder()];
  daily([], { stdin, stdout, ...changes });
  await once(stdout, 'text');
  return async (line) => {
    stdin.write(`${line}\n`);
    await once(stdout, 'text');
    return JSON.parse(stdout.text.trimEnd().split('\n').at(-1));
  };
}

test('two terminals play one round, and each says when it was behind', async () => {
  const [one, other] = [await opened(), await opened()];
  await one('q');
  expect(await other('x')).toMatchObject({
    livesLeft: 4,
    message: expect.stringContaining('another terminal'),
  });
  expect(await one('x')).toMatchObject({ livesLeft: 4, refused: true });
  expect((await one('z')).message).toBe('No Z in the word.');
  expect((await last(daily([]))).livesLeft).toBe(3);
});

test('a guess is not played in a round that its terminal has not seen', async () => {
  const yesterday = await opened();
  await daily(['q'], { day: 32 });
  expect(await yesterday('x')).toMatchObject({ livesLeft: 5, refused: true });
});

test('the draft of a killed process is removed, and a live one’s is waited for', async () => {
  const draftOf = (pid) => join(home, `state.json.draft-of-${pid}`);
  writeFileSync(draftOf(spawnSync(process.execPath, ['-e', '0']).pid), '{"half');
  writeFileSync(join(home, 'state.json.draft-0a1b2c3d'), '');
  const commit = `setTimeout(() => fs.renameSync(process.argv[1] + process.pid, process.argv[2]), 300)`;
  const writer = spawn(process.execPath, ['-e', commit, draftOf(''), join(home, 'state.json')]);
  copyFileSync(FROZEN, draftOf(writer.pid));
  expect(await last(daily(['x'], { day: 32 }))).toMatchObject({ livesLeft: 4 });
  expect(readdirSync(home)).toEqual(['state.json']);
});

test('each language has its own word, round and saved game', async () => {
  const english = await last(daily(['q']));
  expect((await last(daily([':reveal'], { flags: '--lang es' }))).answer).toBe('líquido');
  expect(await last(daily([], { flags: '--lang es-MX' }))).toMatchObject({ refused: true });
  expect(await last(daily([]))).toMatchObject({ mask: english.mask, livesLeft: 5 });
});

test('the frozen file of version 2 opens', async () => {
  copyFileSync(join(__dirname, '../fixtures/state-2.json'), join(home, 'state.json'));
  expect(await last(daily([]))).toMatchObject({ state: 'revealed', refused: true });
  expect(await last(daily([], { flags: '--lang es' }))).toMatchObject({
    mask: '__q____',
    livesLeft: 5,
  });
});

test('other variants store nothing', async () => {
  await hangman('play classic', ['a', ':reveal'], { env: { HANGMAN_HOME: home } });
  expect(readdirSync(home)).toEqual([]);
});

test('the frozen file of version 1 opens', async () => {
  copyFileSync(FROZEN, join(home, 'state.json'));
  const { err, json } = await daily([], { day: 32 });
  expect(err).toBe('');
  expect(json()[0]).toMatchObject({ state: 'playing', livesLeft: 5 });
  await daily([':reveal'], { day: 32 });
  expect(state().results.map(({ data }) => data.day)).toEqual(['2027-01-31', '2027-02-01']);
});

test.each([
  ['damaged', (text) => text.slice(0, 100)],
  ['damaged', (text) => text.replace('"won":false', '"won":7')],
  ['from a newer release', (text) => text.replace('"version":1', '"version":9')],
  ['from a newer release', (text) => text.replace('"save","version":1', '"save","version":9')],
])('a file that is %s is set aside whole', async (cause, spoil) => {
  const spoilt = spoil(readFileSync(FROZEN, 'utf8'));
  writeFileSync(join(home, 'state.json'), spoilt);
  const { err, status } = await daily([':reveal']);
  const aside = readdirSync(home).find((name) => name !== 'state.json');
  expect(err).toContain(`are ${cause}. They were set aside as ${join(home, aside)}`);
  expect(readFileSync(join(home, aside), 'utf8')).toBe(spoilt);
  expect([status, state().results.length]).toEqual([0, 1]);
});

test('with a folder that cannot be written, the game plays and says so once', async () => {
  home = join(fileWith(''), 'folder');
  const { err, status, json } = await daily(['e', ':reveal']);
  expect(err.match(/cannot be saved/g)).toHaveLength(1);
  expect([status, json().at(-1).state]).toEqual([0, 'revealed']);
});
