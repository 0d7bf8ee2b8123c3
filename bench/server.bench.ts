// A school's play on one class server, on loopback with SQLite on disk. `npm run bench -- server [SECONDS] [PUPILS]`
// Under .ci/with-postgres it also compares two processes with one.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { importClass, newToken, type ClassHome } from 'guess-the-word/classroom';
import { Client } from 'pg';
import { percentile, report } from './report';
import { School } from './server/school';
import { addClass, addReader } from './server/school-day';
import { against, ask, databaseFile, query, serve, type Served } from './server/served';
import { classWithMarks } from './server/year';

const SECONDS = Number(process.argv[2] ?? 24);
const WARM_UP_SECONDS = 9;
const PUPILS = Number(process.argv[3] ?? 3000);
const SECONDS_APART = 3;
const key = newToken();

/** A failed request has no wait, so without this it would flatter the other figures. */
function reportFailures(run: string, { failures, waits }: School): void {
  const detail = `${waits.length} were answered`;
  report({ what: `${run}: requests that failed`, value: failures, detail, atMost: 0 });
}

async function measure(database: string) {
  const server = await serve(database);
  const school = new School(server.connect);
  try {
    await (database === 'echo' ? school.seatForEcho(PUPILS) : school.seat(PUPILS));
    await school.play(WARM_UP_SECONDS, SECONDS_APART);
    const [before, early] = [await server.usage(), school.waits.length];
    await school.play(SECONDS, SECONDS_APART);
    const [after, waits] = [await server.usage(), school.waits.slice(early)];
    const cpu = (after.microseconds - before.microseconds) / waits.length;
    reportFailures(basename(database), school);
    return { cpu, waits, megabytes: after.megabytes, school };
  } finally {
    await server.kill();
  }
}

/** One class of 120 assignments is imported, and then copied until there are 100. */
async function storeYear(database: string): Promise<number> {
  const server = await serve(database);
  const socket = server.connect();
  await ask(socket, 'signUp', { token: key });
  const request: ClassHome['request'] = (name, sent) => ask(socket, name, { ...sent, key });
  await importClass({ request }, classWithMarks('class', 120));
  await server.kill();
  const copy = (table: string, change: string) => [
    `create temporary table copies as with recursive n(n) as (select 1 union select n + 1 from n where n < 99) select * from ${table}, n`,
    `update copies set ${change}`,
    'alter table copies drop column n',
    `insert into ${table} select * from copies`,
    'drop table copies',
  ];
  return query(
    database,
    ...copy('classes', 'id = id || n'),
    ...copy('pupils', 'class_id = class_id || n'),
    ...copy('assignments', 'class_id = class_id || n, code = code || n'),
    ...copy('goes', 'code = code || n'),
    'select sum(played) as count from goes',
  );
}

const [empty, year] = [databaseFile('empty'), databaseFile('year')];
const echo = await measure('echo');
const { cpu, waits, school, megabytes } = await measure(empty);
const stored = await query(empty, `select sum(play ->> 'moves') as count from seats`);
report({ what: 'CPU for a stored move, against an echo', ...against(cpu, echo.cpu), atMost: 4 });
report({
  what: `${PUPILS} pupils: moves lost or refused`,
  value: Math.abs(school.waits.length - stored) + school.failures,
  detail: `${school.waits.length} acknowledged, ${stored} stored after kill -9`,
  atMost: 0,
});
report({
  what: `${PUPILS} pupils: milliseconds within which 95% are acknowledged`,
  value: percentile(waits, 95),
  detail: `the echo took ${percentile(echo.waits, 95).toFixed(1)}`,
  atMost: 100,
});
report({ what: `${PUPILS} pupils: MB`, value: megabytes, detail: 'peak resident', atMost: 500 });

const marks = await storeYear(year);
console.log(
  `  (a year of 100 classes: ${marks} marks in ${(statSync(year).size / 1e6).toFixed(0)} MB)`,
);
const what = 'CPU a move with that year stored, against an empty database';
report({ what, ...against((await measure(year)).cpu, cpu), atMost: 1.2 });

/** Half of the pupils are in live rooms, a quarter practise and a quarter take a test. */
async function measureDay(): Promise<void> {
  const server = await serve(year);
  const day = new School(server.connect);
  await day.seat(PUPILS / 2);
  for (let n = 0; n < PUPILS / 2 / 30; n++)
    await addClass(day, server, `day${n}`, n % 2 ? 'test' : 'practise');
  addReader(day, server, key, 'class');
  await day.play(WARM_UP_SECONDS, SECONDS_APART);
  const early = day.waits.length;
  await day.play(SECONDS, SECONDS_APART);
  const { megabytes } = await server.usage();
  await server.kill();
  reportFailures('the mixed day', day);
  const detail = `${day.waits.length - early} requests, ${megabytes.toFixed(0)} MB`;
  const value = percentile(day.waits.slice(early), 95);
  report({
    what: `a mixed day of ${PUPILS}: milliseconds within which 95% are answered`,
    value,
    detail,
    atMost: 100,
  });
}

/** Each room's pupils are with one process, as the documented proxy has them. */
async function cpuOnPostgres(postgres: string, count: number): Promise<number> {
  const client = new Client(postgres);
  await client.connect();
  await client.query(`create database on_${count}`).finally(() => client.end());
  const servers: Served[] = [];
  while (servers.length < count) servers.push(await serve(new URL(`/on_${count}`, postgres).href));
  const spread = new School((room) => servers[room % count]!.connect());
  const used = async () =>
    (await Promise.all(servers.map(({ usage }) => usage()))).reduce(
      (sum, one) => sum + one.microseconds,
      0,
    );
  await spread.seat(PUPILS / 5);
  await spread.play(WARM_UP_SECONDS, SECONDS_APART);
  const [before, early] = [await used(), spread.waits.length];
  await spread.play(SECONDS, SECONDS_APART);
  const cpu = ((await used()) - before) / (spread.waits.length - early);
  for (const server of servers) await server.kill();
  reportFailures(`${count} on PostgreSQL`, spread);
  return cpu;
}

await measureDay();
const postgres = process.env['TEST_POSTGRES'];
if (postgres) {
  const [one, two] = [await cpuOnPostgres(postgres, 1), await cpuOnPostgres(postgres, 2)];
  report({
    what: 'CPU a move with two processes on PostgreSQL, against one',
    ...against(two, one),
    atMost: 1.3,
  });
}
