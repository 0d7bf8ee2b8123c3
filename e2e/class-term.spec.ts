import type { Page } from '@playwright/test';
import { readClassLink } from 'guess-the-word/records';
import readWorkbook from 'read-excel-file/node';
import { expectAccessible } from './support/accessibility';
import {
  addCodes,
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

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const rows = (page: Page) => page.getByRole('table').locator('tbody tr');

async function addClass(page: Page, name: string, register: string) {
  await page.goto('#/class/results');
  if (name !== '7A') await page.getByText('Add a class').click();
  await page.getByLabel('Name of the class').fill(name);
  await page.getByLabel('Pupils, one on each line').fill(register);
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
}

async function newAssignment(page: Page, group: string, day: string) {
  await page.goto('#/class');
  await page.getByRole('combobox', { name: 'Class' }).selectOption(group);
  await page.getByLabel('Date').fill(day);
}

async function openMarkbook(page: Page, group: string) {
  await page.goto('#/class/results');
  await link(page, group).click();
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
  await addClass(page, '7B', 'Sam Ali\nSam Berg');

  // Week 1: the same words for both.
  await newAssignment(page, '7A', '2027-01-11');
  const petsA = await assignPasted(page, PETS, 'Pets');
  expect(JSON.stringify(readClassLink(petsA.split('/').at(-1)!))).not.toMatch(/Okafor|"7A"/);
  await newAssignment(page, '7B', '2027-01-12');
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
  await button(page, 'Okafor Benjamin').click();
  await link(page, 'See the results').click();
  await addCodes(page, codes.join('\n'));
  await expect(page.getByText('Sam: This code is for another assignment, “Animals”')).toBeVisible();
  await expect(page.getByRole('region', { name: '1 pupil is missing' })).toContainText('Wu Cy');
  await expectAccessible(page);
  await openMarkbook(page, '7B');
  await button(page, 'Sam Berg').click();

  // Week 2: new words for one, and revision for the other.
  await newAssignment(page, '7B', '2027-01-19');
  const fruitB = await assignPasted(page, FRUIT, 'Fruit');
  await openMarkbook(page, '7A');
  await expect(page.getByRole('region', { name: 'Hardest' }).getByRole('listitem')).toHaveText([
    'cat missed 2 of 2 times',
    'dog missed 1 of 2 times',
  ]);
  await button(page, 'Make a revision list').click();
  await page.getByLabel('Date').fill('2027-01-18');
  await button(page, 'Make the link').click();
  await comeBack(await pupilLink(page).inputValue(), 'Ben');
  const second = [await finish(PETS)];
  await comeBack(fruitB, 'Sam');
  second.push(await finish(FRUIT, ['cherry']));
  await shared.close();
  expect(faults).toEqual([]);

  await openMarkbook(page, '7B');
  await addCodes(page, second.join(' '));
  const text = { useInnerText: true };
  await expect(rows(page)).toHaveText(['Sam Ali missing missing', 'Sam Berg 2 1 75%'], text);
  await openMarkbook(page, '7A');
  await expect(page.getByRole('columnheader')).toHaveText(
    ['Pupil', 'Pets Jan 11', 'Revision: 7A Jan 18', 'Average'].map(
      (it) => new RegExp(it.split(' ')[0]!),
    ),
  );
  await expect(rows(page)).toHaveText(
    ['García José 1 Try 2: 2 missing 50%', 'Okafor Benjamin 0 2 50%', 'Wu Cy missing missing'],
    text,
  );
  await expectAccessible(page);

  const sheets = await readWorkbook(await exported(page, 'Export to Excel'));
  expect(sheets.map(({ sheet }) => sheet)).toEqual(['1 Markbook', '2 Pets', '3 Revision  7A']);
  expect(sheets[0]!.data[1]).toEqual(['García José', 1, 2, 'missing', 50]);
  await page.getByLabel('What parts the columns').selectOption('Semicolons');
  expect(String(await exported(page, 'Export CSV'))).toContain('"Okafor Benjamin";0;;2;50\r\n');

  await link(page, 'Okafor Benjamin').click();
  await expect(page.getByRole('region', { name: 'Over time' }).getByRole('listitem')).toHaveText([
    /Pets.*0 of 2.*cat.*dog/,
    /Revision: 7A.*2 of 2/,
  ]);
  await expectAccessible(page);
});
