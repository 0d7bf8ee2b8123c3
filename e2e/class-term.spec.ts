import type { Page } from '@playwright/test';
import { readClassLink } from 'guess-the-word/records';
import readWorkbook from 'read-excel-file/node';
import { expectAccessible } from './support/accessibility';
import {
  addClass,
  addCodes,
  expectRows,
  link,
  assignPasted,
  button,
  exported,
  heading,
  openAs,
  playRounds,
  pupilLink,
  resultCode,
  scan,
} from './support/class';
import { expect, test, watchForFaults } from './support/test';

const PETS = { 'It barks': 'dog', 'It purrs': 'cat' };
const FRUIT = { 'It is yellow': 'banana', 'It is red': 'cherry' };

async function newAssignment(page: Page, group: string, day: string) {
  await page.goto('#/class');
  await link(page, `Set work for ${group}`).click();
  await page.getByLabel('Date', { exact: true }).fill(day);
}

async function openMarkbook(page: Page, group: string) {
  await page.goto('#/class');
  await page.getByRole('region', { name: group }).getByRole('link', { name: 'Markbook' }).click();
}

test('two classes go through two weeks, and the markbook shows it', async ({
  page,
  browser,
  siteUrl,
}) => {
  test.slow();
  const shared = await browser.newContext();
  const faults = watchForFaults(shared, siteUrl);
  const tablet = await shared.newPage();
  const finish = async (answers: Record<string, string>, missed: string[] = []) => {
    await playRounds(tablet, answers, 2, missed);
    return resultCode(tablet);
  };
  const comeBack = async (address: string, name: string) => {
    await tablet.goto(address);
    await tablet.getByRole('button', { name, exact: true }).click();
  };

  await addClass(
    page,
    '7A',
    'Surname\tName\tBorn\nGarcía\tJosé\t2015\nOkafor\tBenjamin\t2015\nWu\tCy\t2014',
  );
  await expect(heading(page, 'This week')).toBeVisible();
  await addClass(page, '7B', 'Sam Ali\nSam Berg');
  await expect(heading(page, 'This week')).toBeVisible();

  // Week 1: the same words for both.
  await newAssignment(page, '7A', '2026-01-11');
  const petsA = await assignPasted(page, PETS, 'Pets');
  expect(JSON.stringify(readClassLink(petsA.split('/').at(-1)!))).not.toMatch(/Okafor|"7A"/);
  await newAssignment(page, '7B', '2026-01-12');
  const petsB = await assignPasted(page, PETS, 'Animals');

  await openAs(tablet, petsA, 'jose garcia');
  const codes = [await finish(PETS, ['cat'])];
  await button(tablet, 'Play again').click();
  codes.push(await finish(PETS));
  await openAs(tablet, petsA, 'Ben');
  await finish(PETS, ['cat', 'dog']);
  const scanned = await scan(tablet.getByRole('img', { name: 'QR code' }));
  await openAs(tablet, petsB, 'Sam');
  codes.push(await finish(PETS));

  await page.goto(scanned!);
  await expect(heading(page, 'Ben guessed 0 of 2')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Benjamin Okafor').click();
  await link(page, 'See the results').click();
  await addCodes(page, codes.join('\n'));
  await expect(page.getByText('Sam: This code is for another assignment, “Animals”')).toBeVisible();
  await expect(page.getByRole('region', { name: '1 pupil is missing' })).toContainText('Cy Wu');
  await expectAccessible(page);
  await openMarkbook(page, '7B');
  await button(page, 'Sam Berg').click();

  // Week 2: new words for one, and revision for the other.
  await newAssignment(page, '7B', '2026-01-19');
  const fruitB = await assignPasted(page, FRUIT, 'Fruit');
  await openMarkbook(page, '7A');
  await expect(page.getByRole('region', { name: 'Hardest' }).getByRole('listitem')).toHaveText([
    'cat missed 2 of 2 times',
    'dog missed 1 of 2 times',
  ]);
  await button(page, 'Make a revision list').click();
  await page.getByLabel('Date', { exact: true }).fill('2026-01-18');
  await button(page, 'Make the link').click();
  await comeBack(await pupilLink(page).inputValue(), 'Ben');
  const second = [await finish(PETS)];
  await comeBack(fruitB, 'Sam');
  second.push(await finish(FRUIT, ['cherry']));
  await shared.close();
  expect(faults).toEqual([]);

  await openMarkbook(page, '7B');
  await addCodes(page, second.join(' '));
  await expectRows(page, ['Sam Ali missing missing', 'Sam Berg 2 of 2 1 of 2 75%']);
  await openMarkbook(page, '7A');
  await expect(page.getByRole('columnheader')).toHaveText(
    ['Pupil', 'Pets Jan 11', 'Revision: 7A Jan 18', 'Average'].map(
      (it) => new RegExp(it.split(' ')[0]!),
    ),
  );
  await expectRows(page, [
    'José García 1 of 2 Go 2: 2 of 2 missing 50%',
    'Benjamin Okafor 0 of 2 2 of 2 50%',
    'Cy Wu missing missing',
  ]);
  await expectAccessible(page);

  const sheets = await readWorkbook(await exported(page, 'Export to Excel'));
  expect(sheets.map(({ sheet }) => sheet)).toEqual(['1 Markbook', '2 Pets', '3 Revision  7A']);
  expect(sheets[0]!.data[1]).toEqual([
    'José García',
    1,
    2,
    'finished',
    2,
    2,
    null,
    null,
    'missing',
    50,
  ]);
  await page.getByLabel('What parts the columns').selectOption('Semicolons');
  expect(String(await exported(page, 'Export CSV'))).toContain(
    '"Benjamin Okafor";0;2;"finished";;;2;2;"finished";50\r\n',
  );

  await link(page, 'Benjamin Okafor').click();
  await expect(page.getByRole('region', { name: 'Over time' }).getByRole('listitem')).toHaveText([
    /Pets.*0 of 2.*cat.*dog/,
    /Revision: 7A.*2 of 2/,
  ]);
  await expectAccessible(page);
});
