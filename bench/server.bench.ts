// A class server on loopback with SQLite on disk. `npm run bench -- server [SECONDS]`
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { Store } from 'guess-the-word/server';
import { sql } from 'kysely';
import { percentile, report } from './report';
import { School } from './server/school';

const SECONDS = Number(process.argv[2] ?? 24);
const WARM_UP_SECONDS = 9;
const SCRIPT = resolve('.cache/bench/server.cjs');
const folder = mkdtempSync(join(tmpdir(), 'hangman-'));

// Bundled as the command is, so that no compiler shares its process.
const external = ['socket.io', '@socket.io/*', 'kysely', 'libsql', 'pg'];
const entryPoints = ['bench/server/process.ts'];
buildSync({ entryPoints, external, outfile: SCRIPT, bundle: true, platform: 'node' });

/** Every run makes the same 667 moves a second, so that all fill the server's time alike. */
async function measure(database: string, pupils: number) {
  const server = fork(SCRIPT, [database], { execArgv: [] });
  const ask = async () => (await once(server, 'message'))[0];
  const school = new School(await ask());
  const usage = () => (server.send('usage'), ask());
  const secondsApart = (3 * pupils) / 2000;
  try {
    await (database === 'echo' ? school.seatForEcho(pupils) : school.seat(pupils));
    await school.play(WARM_UP_SECONDS, secondsApart);
    const [before, early] = [await usage(), school.waits.length];
    await school.play(SECONDS, secondsApart);
    const [after, waits] = [await usage(), school.waits.slice(early)];
    const cpu = (after.microseconds - before.microseconds) / waits.length;
    return { cpu, waits, megabytes: after.megabytes, school };
  } finally {
    server.kill('SIGKILL');
    school.close();
    await once(server, 'exit');
  }
}

async function query(database: string, ...statements: string[]): Promise<number> {
  const store = await Store.open(database);
  let rows: { count: number }[] = [];
  for (const statement of statements) {
    ({ rows } = await sql.raw<{ count: number }>(statement).execute(store.database.kysely));
  }
  await store.close();
  return rows[0]!.count;
}

/** Copies each stored game, with its changes, until there are ten times as many. */
function multiply(database: string): Promise<number> {
  const copies = `(with recursive n(n) as (select 1 union select n + 1 from n where n < 9) select n from n)`;
  return query(
    database,
    `insert into games select id || n, code || n, expires_at, version, founding from games, ${copies}`,
    `insert into changes select game || n, revision, version, change from changes, ${copies}`,
    'select count(*) as count from games',
  );
}

const against = (one: { cpu: number }, other: { cpu: number }) => ({
  value: one.cpu / other.cpu,
  detail: `${one.cpu.toFixed(0)} µs against ${other.cpu.toFixed(0)} µs`,
});

try {
  const database = join(folder, 'large.sqlite');
  const echo = await measure('echo', 2000);
  const large = await measure(database, 2000);
  const { waits, school, megabytes } = large;
  const stored = await query(
    database,
    `select count(*) as count from changes where change like '%"numbered"%'`,
  );
  report({ what: 'CPU for a stored move, against an echo', ...against(large, echo), atMost: 6 });
  report({
    what: '2,000 pupils: moves lost or refused',
    value: Math.abs(school.waits.length - stored) + school.failures,
    detail: `${school.waits.length} acknowledged, ${stored} stored after kill -9`,
    atMost: 0,
  });
  report({
    what: '2,000 pupils: milliseconds within which 95% are acknowledged',
    value: percentile(waits, 95),
    detail: `the echo took ${percentile(echo.waits, 95).toFixed(1)}`,
    atMost: 100,
  });
  report({ what: '2,000 pupils: MB', value: megabytes, detail: 'peak resident', atMost: 500 });

  console.log(`  (${(statSync(database).size / stored).toFixed(0)} bytes stored for each move)`);
  const small = await measure(join(folder, 'small.sqlite'), 200);
  report({ what: 'CPU a move, 2,000 pupils against 200', ...against(large, small), atMost: 1.5 });
  const games = await multiply(database);
  const what = `CPU a move, ${games + school.codes.length} stored games against ${school.codes.length}`;
  report({ what, ...against(await measure(database, 2000), large), atMost: 1.5 });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
