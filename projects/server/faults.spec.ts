// What goes wrong around a server: locks, signals, failovers and filters.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ServerConnection } from 'guess-the-word/classroom';
import Sqlite from 'libsql';
import { firstValueFrom } from 'rxjs';
import { newPostgres, newSqlite, POSTGRES } from './spec-helpers/databases';
import { startRelay } from './spec-helpers/relay';
import { Device, startServer, toClose } from './spec-helpers/school';

const MISS = { kind: 'letter', letter: 'x' };
const filesOf = (path) =>
  readdirSync(dirname(path))
    .filter((name) => name.startsWith(basename(path)))
    .map((name) => join(dirname(path), name));

async function seatedOn(server) {
  const device = new Device(server);
  await device.join((await device.create({ mode: 'homework' })).code, 'Ana');
  return device;
}

async function movesSeenBy(server, { code, token }) {
  return (await Object.assign(new Device(server), { token }).join(code)).view.moves;
}

test.each([
  [100, /^\w{6}$/],
  [null, /^no-database$/],
])('another program’s lock for %s ms loses no later move', async (milliseconds, outcome) => {
  const path = await newSqlite();
  const device = await seatedOn(await startServer(path));
  const other = new Sqlite(path);
  other.exec('BEGIN IMMEDIATE');
  const making = device.create();
  await (milliseconds ? sleep(milliseconds) : making);
  other.exec('ROLLBACK');
  expect((await making).code).toMatch(outcome);
  expect(await device.move(MISS)).toMatchObject({ receipt: 'kept' });
  expect(await movesSeenBy(await startServer(path), device)).toBe(1);
});

test('only its owner can read the database, also one from an earlier release', async () => {
  const [fresh, old] = [await newSqlite(), await newSqlite()];
  writeFileSync(old, '');
  chmodSync(old, 0o644);
  for (const path of [fresh, old]) {
    await seatedOn(await startServer(path));
    expect(filesOf(path).map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
  }
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s leaves one whole file, and does not wait for a silent phone',
  async (signal) => {
    const [path, copy] = [await newSqlite(), await newSqlite()];
    const args = ['--import', 'tsx', 'projects/server/spec-helpers/serve.ts', path];
    const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    toClose.push(() => child.kill('SIGKILL'));
    const [, port] = /:(\d+)\//.exec(String(await once(child.stdout, 'data')));
    const relay = await startRelay(Number(port));
    const device = await seatedOn(relay);
    await device.move(MISS);
    relay.silence();
    child.kill(signal);
    // A WebSocket's closing handshake is given up after 30 seconds.
    const late = sleep(25_000, 'late', { ref: false });
    expect(await Promise.race([once(child, 'exit'), late])).toEqual([0, null]);
    expect(filesOf(path)).toEqual([path]);
    copyFileSync(path, copy);
    expect(await movesSeenBy(await startServer(copy), device)).toBe(1);
  },
);

test('behind a filter that swallows the upgrade, a client polls', async () => {
  const { port } = await startRelay((await startServer()).port, (head) =>
    /upgrade: websocket/i.test(head),
  );
  const connection = new ServerConnection(`http://127.0.0.1:${port}/`);
  toClose.push(() => connection.close());
  await firstValueFrom(connection.connected$);
  expect(await connection.ask('peek', { code: 'B' })).toMatchObject({ code: 'no-such-game' });
});

(POSTGRES ? test : test.skip)(
  'after a failover, one timeout replaces every silent connection',
  async () => {
    const url = new URL(await newPostgres());
    const relay = await startRelay(Number(url.port));
    url.port = relay.port;
    const server = await startServer(url.href);
    const devices = await Promise.all(Array.from({ length: 8 }, () => seatedOn(server)));
    relay.silence();
    expect(await devices[0].move(MISS)).toMatchObject({ code: 'no-database' });
    for (const device of devices)
      expect(await device.move(MISS)).toMatchObject({ receipt: 'kept' });
  },
);
