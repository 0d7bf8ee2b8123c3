// Starts the server under test, and makes the databases that it is given.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { SOCKET_PATH } from 'guess-the-word/classroom';
import { Store } from 'guess-the-word/server';
import { sql } from 'kysely';
import { io, type Socket } from 'socket.io-client';

const SCRIPT = resolve('.cache/bench/server.cjs');
const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

// Bundled as the command is, so that no compiler shares its process.
const external = ['socket.io', 'socket.io-parser', 'kysely', 'libsql', 'pg', 'prom-client'];
const entryPoints = ['bench/server/process.ts'];
buildSync({ entryPoints, external, outfile: SCRIPT, bundle: true, platform: 'node' });

export const databaseFile = (name: string) => join(folder, `${name}.sqlite`);

export type Served = Awaited<ReturnType<typeof serve>>;

/** `database` may be `echo`, for a bare Socket.IO server. */
export async function serve(database: string) {
  const server = fork(SCRIPT, [database], { execArgv: [] });
  const answer = async () => (await once(server, 'message'))[0];
  const url = `http://127.0.0.1:${await answer()}`;
  const sockets: Socket[] = [];
  return {
    usage: (): Promise<{ microseconds: number; megabytes: number }> => (
      server.send('usage'),
      answer()
    ),
    connect(): Socket {
      const options = { path: `/${SOCKET_PATH}`, transports: ['websocket'], forceNew: true };
      sockets.push(io(url, { ...options, ackTimeout: 60_000 }));
      return sockets.at(-1)!;
    },
    async kill(): Promise<void> {
      server.kill('SIGKILL');
      for (const socket of sockets) socket.close();
      await once(server, 'exit');
    },
  };
}

/** Waits when it is told to, and throws at any other refusal. */
export async function ask(socket: Socket, name: string, request: object) {
  for (;;) {
    const reply = await socket.emitWithAck(name, request);
    if (reply.ok) return reply;
    if (reply.code !== 'too-fast') throw new Error(`${name}: ${reply.code}`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Gives the `count` of the last statement. */
export async function query(database: string, ...statements: string[]): Promise<number> {
  const store = await Store.open(database);
  let rows: { count?: number }[] = [];
  for (const statement of statements)
    ({ rows } = await sql.raw<object>(statement).execute(store.sql));
  await store.close();
  return Number(rows[0]?.count);
}

export const against = (one: number, other: number, unit = 'µs') => ({
  value: one / other,
  detail: `${one.toFixed(0)} ${unit} against ${other.toFixed(0)}`,
});
