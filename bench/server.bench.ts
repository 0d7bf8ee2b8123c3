// A school's play on one class server, on loopback with SQLite on disk. `npm run bench -- server [SECONDS]`
import { statSync } from 'node:fs';
import { importClass, newToken, type ClassHome } from 'guess-the-word/classroom';
import { percentile, report } from './report';
import { School } from './server/school';
import { against, ask, databaseFile, query, serve } from './server/served';
import { classWithMarks } from './server/year';

const SECONDS = Number(process.argv[2] ?? 24);
const WARM_UP_SECONDS = 9;
const PUPILS = 3000;
const SECONDS_APART = 3;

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
    return { cpu, waits, megabytes: after.megabytes, school };
  } finally {
    await server.kill();
  }
}

/** One class of 120 assignments is imported, and then copied until there are 100. */
async function storeYear(database: string): Promise<number> {
  const server = await serve(database);
  const [socket, key] = [server.connect(), newToken()];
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
  what: '3,000 pupils: moves lost or refused',
  value: Math.abs(school.waits.length - stored) + school.failures,
  detail: `${school.waits.length} acknowledged, ${stored} stored after kill -9`,
  atMost: 0,
});
report({
  what: '3,000 pupils: milliseconds within which 95% are acknowledged',
  value: percentile(waits, 95),
  detail: `the echo took ${percentile(echo.waits, 95).toFixed(1)}`,
  atMost: 100,
});
report({ what: '3,000 pupils: MB', value: megabytes, detail: 'peak resident', atMost: 500 });

const marks = await storeYear(year);
console.log(
  `  (a year of 100 classes: ${marks} marks in ${(statSync(year).size / 1e6).toFixed(0)} MB)`,
);
const what = 'CPU a move with that year stored, against an empty database';
report({ what, ...against((await measure(year)).cpu, cpu), atMost: 1.2 });
