// What an administrator relies on: health, metrics, the log, backups and `hangman admin`.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { DAY } from 'guess-the-word/classroom';
import { hangman } from '../cli/spec-helpers/hangman';
import { pupilOf } from '../classroom/classes/spec-helpers/samples';
import { faultForLog } from './monitoring';
import { DATABASES, fromSample, newSqlite } from './spec-helpers/databases';
import { Device, newClass, startServer } from './spec-helpers/school';

const get = ({ port }, path) => fetch(`http://127.0.0.1:${port}/${path}`);
const adminOf =
  (database) =>
  (...args) =>
    hangman(['admin', ...args, '--database', database, '--json']);
const backupsOf = (path) => readdirSync(`${path}.backups`).sort();

test('healthz is 200 only while the database takes writes', async () => {
  const path = await newSqlite();
  const server = await startServer(path);
  expect((await get(server, 'healthz')).status).toBe(200);
  rmSync(path);
  server.clock.ahead += 1000;
  expect((await get(server, 'healthz')).status).toBe(503);
});

test('metrics are off unless asked for, and neither they nor the log hold a secret', async () => {
  expect(await (await get(await startServer(), 'metrics')).text()).toBe('site');
  const lines = [];
  const server = await startServer(':memory:', {
    hasMetrics: true,
    log: (...line) => lines.push(line),
  });
  const { ana, code, cards, teacher } = await newClass(server);
  await ana.join(code);
  await ana.play(true);
  await ana.ask('peek', { code: 'BCDFGH' });
  const metrics = await (await get(server, 'metrics')).text();
  await server.close();
  expect(metrics).toContain('hangman_request_seconds_count{request="move",outcome="ok"} 2');
  expect(metrics).toContain('hangman_connections 3');
  expect(lines).toContainEqual(['request', { request: 'createClass' }]);
  expect(lines.at(-1)).toMatchObject(['activity', { 'no-such-game': 1 }]);
  const fault = faultForLog(new SyntaxError('"Ana" is not valid JSON'));
  const secrets = [
    'Ana',
    'zebrafish',
    'kumquat',
    'juniper',
    code,
    cards.ana,
    ana.token,
    teacher.token,
  ];
  for (const secret of secrets)
    expect(metrics + JSON.stringify([lines, fault])).not.toContain(secret);
});

describe.each(DATABASES)('hangman admin on %s, while it is served', (_, newDatabase) => {
  test('lists, gives a new phrase, exports and erases a pupil everywhere, and deletes a game', async () => {
    const database = await newDatabase();
    const [server, admin] = [await startServer(database), adminOf(database)];
    const { teacher, ask, ana, code } = await newClass(server);
    await ask('savePupils', { pupils: [pupilOf('ana', 'Wilhelmina Ruiz', 'Red')] });
    await ana.join(code);
    await ana.play(true);
    const guest = new Device(server);
    const game = await guest.create();
    await guest.join(game.code, 'ruiz wilhelmina');

    expect((await admin('teachers')).json()[0].teachers).toMatchObject([
      { id: teacher.id, classes: ['7a'] },
    ]);
    expect((await admin('classes')).json()[0].classes).toMatchObject([{ name: '7A', pupils: 2 }]);
    expect((await admin('export-pupil', 'Wilhelmina Ruiz')).json()[0].pupils).toMatchObject([
      { place: '7A', group: 'Red', work: [{ marks: [{ mark: 0 }] }] },
      { work: [{ typedName: 'ruiz wilhelmina' }] },
    ]);

    expect((await admin('erase-pupil', 'Wilhelmina Ruiz')).status).toBe(2);
    expect((await admin('erase-pupil', 'Wilhelmina Ruiz', '--yes')).json()).toEqual([
      { erased: 2 },
    ]);
    expect((await ask('class')).class.pupils).toMatchObject([{ name: 'Ben' }]);
    expect((await ana.move({ kind: 'reveal' })).ok).toBe(false);
    await guest.heard('gone');
    for (const file of [database, `${database}-wal`].filter(existsSync)) {
      expect(readFileSync(file, 'latin1')).not.toMatch(/wilhelmina/i);
    }

    expect((await admin('delete-game', game.code.toLowerCase())).status).toBe(0);
    expect((await guest.ask('peek', game)).code).toBe('no-such-game');

    const [{ phrase }] = (await admin('new-phrase', teacher.id)).json();
    expect((await ask('class')).code).toBe('not-signed-in');
    expect((await teacher.ask('class', { key: phrase, classId: '7a' })).ok).toBe(true);
  }, 30_000);
});

test('a backup made in mid-play is restored, and play goes on from it', async () => {
  const database = await newSqlite();
  const [server, admin, backup] = [
    await startServer(database),
    adminOf(database),
    `${database}'s copy`,
  ];
  const { ana, code } = await newClass(server);
  await ana.join(code);
  await ana.play(true);
  expect((await admin('backup', backup)).status).toBe(0);
  expect(statSync(backup).mode & 0o077).toBe(0);
  await ana.play(false);
  expect((await admin('backup', database)).err).toContain('is there already');
  expect((await admin('restore', backup)).err).toContain('Stop it first');
  await server.close();
  writeFileSync(`${backup}.txt`, 'not a database, though long enough to have the header of one');
  expect((await admin('restore', `${backup}.txt`)).status).toBe(2);
  expect((await admin('restore', backup)).status).toBe(0);

  const again = Object.assign(new Device(await startServer(database)), { token: ana.token });
  expect((await again.join(code)).view.word).toBe(2);
  await again.play(true, true);
  expect(again.view.score).toMatchObject({ right: 3, of: 3 });
  expect(backupsOf(database)).toContainEqual(expect.stringContaining('replaced'));
});

test('there is a backup for each day of a week, and one from before a migration', async () => {
  const database = await fromSample(await newSqlite(), 'school-1');
  const start = new Date().setHours(12);
  const on = async (day) => (await startServer(database, { at: start + day * DAY })).close();
  await on(0);
  expect(backupsOf(database).map((name) => name.slice(11))).toEqual([
    'before-upgrade.sqlite',
    'daily.sqlite',
  ]);
  for (let day = 1; day <= 8; day++) await on(day);
  expect(backupsOf(database).map((name) => name.slice(11))).toEqual(Array(7).fill('daily.sqlite'));
});
