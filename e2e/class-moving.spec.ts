// A class goes from one home to another.
import { readFileSync, rmSync } from 'node:fs';
import Sqlite from 'libsql';
import { expectAccessible } from './support/accessibility';
import {
  addClass,
  button,
  expectRows,
  exported,
  link,
  pasteWords,
  PETS,
  playRounds,
} from './support/class';
import { expectState } from './support/game';
import { keepPhrase, LAPTOP, test } from './support/live';
import { serveSite } from './support/site';
import { expect } from './support/test';

const sample = (path) => readFileSync(`projects/${path}`, 'utf8');
const school = JSON.parse(sample('server/fixtures/school-1.json'));

test('a class of an earlier release moves to the server, with what was never collected', async ({
  device,
  served,
}) => {
  await served.kill();
  for (const ending of ['', '-wal', '-shm']) rmSync(served.database + ending, { force: true });
  const database = new Sqlite(served.database);
  database.exec(sample('server/fixtures/school-1.sql'));
  database.close();
  served.daysLater = (school.at - Date.now()) / 86_400_000 + 1;
  await served.start();

  const teacher = await device(LAPTOP);
  await teacher.clock.setSystemTime(school.at + 86_400_000);
  const sent = [];
  teacher.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  await teacher.goto('#/settings');
  await teacher
    .locator('input[type=file]')
    .setInputFiles('projects/records/fixtures/teacher-backup-2.json');
  await expect(teacher.getByRole('status').filter({ hasText: /./ }).first()).toBeVisible();
  await teacher.goto('#/class');
  await link(teacher, '7A').click();
  await expect(button(teacher, 'Move it to the server')).toBeVisible();
  await expectAccessible(teacher);
  expect(sent.join()).not.toMatch(/Zoë|Cem/);

  await button(teacher, 'Move it to the server').click();
  await keepPhrase(teacher);
  await link(teacher, 'Cards').click();
  const card = await teacher.getByRole('article', { name: 'Ben' }).locator('.code').innerText();
  await link(teacher, 'Markbook').click();
  await expectRows(teacher, [
    'Ana missing 2 of 2 3 of 4 2 of 4 started 1 first time 1 of 1 1 first time 86%',
    'Ben missing 1 of 2 1 of 4 started missing missing 50%',
    'Cem missing missing 0 of 4 started missing missing',
    'Zoë missing Go 2: 4 of 4 missing 1 of 4 started missing missing',
    'Sam (1) missing missing missing missing missing',
    'Sam (2) 3 of 4 missing missing missing missing 75%',
  ]);

  const ben = await device();
  await ben.goto(`#/card/${card}`);
  await ben.getByRole('article', { name: 'Homework' }).getByRole('link').click();
  await expectState(ben, 'playing');
  await expect(ben.getByText('Word 2 of 4')).toBeVisible();
});

test('a class file takes a class from a server to a static site', async ({ device }) => {
  const [teacher, ana] = [await device(LAPTOP), await device()];
  await addClass(teacher, '5B', 'Ana\nBen');
  await keepPhrase(teacher);
  await link(teacher, 'Cards').click();
  await ana.goto(
    `#/card/${await teacher.getByRole('article', { name: 'Ana' }).locator('.code').innerText()}`,
  );
  await link(teacher, 'Set work').click();
  await pasteWords(teacher, PETS, 'Pets');
  await button(teacher, 'Set the homework').click();
  await link(ana, 'Start').click();
  await playRounds(ana, PETS, 1);
  await link(teacher, '5B').click();
  await expect(teacher.getByText('0 of 2 done')).toBeVisible();
  await expect(teacher.getByText(/The server keeps it until/)).toBeVisible();
  const buffer = await exported(teacher, 'Save to a file');

  const site = await serveSite();
  const elsewhere = await device({ ...LAPTOP, baseURL: site.url });
  await elsewhere.goto('#/class');
  await elsewhere.getByText('Result codes, links and class files').click();
  await elsewhere
    .locator('input[type=file]')
    .setInputFiles({ name: '5B.json', mimeType: 'application/json', buffer });
  await expect(elsewhere.getByText('This browser has the only copy.')).toBeVisible();
  await expectAccessible(elsewhere);
  await link(elsewhere, 'Markbook').click();
  await expectRows(elsewhere, ['Ana 1 of 3 started', 'Ben missing']);
  site.close();
});
