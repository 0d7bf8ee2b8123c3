import { readFileSync } from 'node:fs';
import { listIdOf, writeResultCode, type Mark } from 'guess-the-word/records';
import { manyWords } from './fixtures/word-files';
import { expectAccessible } from './support/accessibility';
import { addCodes, button, exported, heading, linkTo, PETS, pupilLink } from './support/class';
import { writeRecords } from './support/storage';
import { deafTab } from './support/tabs';
import { expect, test } from './support/test';

const FRUIT = { 'It is yellow': 'banana' };

function codeOf(pupil: string, marks: Mark[], answers = PETS, listName = 'Pets') {
  const listId = listIdOf(Object.values(answers).map((word) => ({ word, hint: null })));
  const written = writeResultCode({
    id: pupil.toLowerCase().replace('=', ''),
    pupil,
    listId,
    listName,
    marks,
  });
  return (written as { text: string }).text;
}

test('results are collected on another device, and are there the next day', async ({
  page,
  siteUrl,
}) => {
  await page.goto('#/class/results');
  await page.getByText('Result codes, links and class files').click();
  await page.getByLabel('Class link').fill(`${siteUrl}#/class/play/${linkTo(PETS).slice(0, 30)}`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.getByLabel('Class link').fill(`${siteUrl}#/class/play/${linkTo(PETS)}`);
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Pets')).toBeVisible();

  const mail = [
    `${codeOf('Ben', [1, null, 0])} ${codeOf('Ana', [0, null, 2])}`,
    `> ${codeOf('Cy', [0, 0, 0]).replace(/.{20}/g, '$&\n> ')}`,
    `Di: ${codeOf('Di', [0, 0, 0]).slice(0, 30)}`,
    codeOf('Ed', [3], FRUIT, 'Fruit'),
  ];
  await addCodes(page, mail.join('\n'));
  const report = page.getByRole('status').filter({ hasText: 'Added 3 results.' });
  await expect(report.getByRole('listitem')).toHaveText([
    /Di: GTW-.*cut short or damaged/,
    /Ed.*does not have the words of “Fruit”/,
  ]);

  await page.goto('about:blank');
  await page.goto('#/class/results');
  await expect(page.getByText('1 result for “Fruit” waits')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Pets' }).click();
  await expect(page.getByRole('rowheader')).toHaveText(['Ana', 'Ben', 'Cy', 'Missed by']);

  await page.goto(`#/class/results/${linkTo(FRUIT, { name: 'Fruit' })}`);
  await expect(page.getByRole('rowheader')).toHaveText(['Ed', 'Missed by']);
});

test('links and results of the first release open under no class', async ({ page }) => {
  const { stored } = JSON.parse(readFileSync('projects/records/fixtures/links-1.json', 'utf8'));
  await page.goto('#/class/results');
  await expect(heading(page, 'Play with a class')).toBeVisible();
  await writeRecords(page, {
    'class-result/handed-in/bcd2xq/run1': stored[0],
    'shared-list/bcd2xq': stored[1],
  });
  await page.reload();
  await page.getByRole('link', { name: 'Markbook' }).click();
  await expect(page.getByRole('row', { name: 'Zoë' })).toContainText('67%');
  await page.getByRole('link', { name: 'Español 1' }).click();
  await page.getByRole('link', { name: 'Share', exact: true }).click();
  await expect(pupilLink(page)).toHaveValue(/#\/class\/play\/\w+$/);
});

test.describe('where the list separator is a semicolon', () => {
  test.use({ locale: 'en-DK' });

  test('an older tab exports what a newer one added, with no cell that can run', async ({
    context,
  }) => {
    const page = await deafTab(context);
    await page.goto(`#/class/results/${linkTo(PETS)}`);
    await addCodes(page, codeOf('Ana', [0, 0, 0]));
    await expect(heading(page, '1 result')).toBeVisible();
    const newer = await context.newPage();
    await newer.goto(page.url());
    await addCodes(newer, codeOf('=Ben', [1, null, 0]));
    await expect(heading(newer, '2 results')).toBeVisible();
    expect(String(await exported(page, 'Export CSV'))).toContain(
      `"'=Ben";1;"finished";2;3;"missed";1;0;\r\n`,
    );
  });
});

test('a double tap removes one result, and every removal can be undone after a reload', async ({
  page,
}) => {
  await page.goto(`#/class/results/${linkTo(PETS)}`);
  await addCodes(page, ['Ana', 'Ben', 'Cy'].map((name) => codeOf(name, [0, 0, 0])).join(' '));
  const names = page.getByRole('rowheader');
  await button(page, 'Remove Ana').scrollIntoViewIfNeeded();
  const { x, y } = (await button(page, 'Remove Ana').boundingBox())!;
  await page.mouse.click(x + 10, y + 10);
  await page.waitForTimeout(150);
  await page.mouse.click(x + 10, y + 10);
  await expect(page.getByText('Removed: 1 result of Ana')).toBeInViewport();
  await expect(names).toHaveText(['Ben', 'Cy', 'Missed by']);
  await expectAccessible(page);
  await button(page, 'Remove all').click();
  await expect(page.getByRole('table')).toHaveCount(0);

  await page.reload();
  await button(page, 'Bring back: The result of Ana in Pets').click();
  await expect(names).toHaveText(['Ana', 'Missed by']);
  // By keyboard, as a click where the last button stood would count as a double tap.
  for (const name of ['Ben', 'Cy']) {
    await button(page, `Bring back: The result of ${name}`).press('Enter');
    await expect(names.filter({ hasText: name })).toBeVisible();
  }
  await expect(names).toHaveText(['Ana', 'Ben', 'Cy', 'Missed by']);

  await page.getByRole('link', { name: 'Change', exact: true }).click();
  await button(page, 'Remove the assignment').click();
  await expect(heading(page, 'This week')).toBeVisible();
  await expect(page.getByText(/waits? for/)).toHaveCount(0);
  await button(page, 'Undo').click();
  await page.getByRole('link', { name: 'Pets' }).click();
  await expect(heading(page, '3 results')).toBeVisible();
});

test('paper has every pupil, also where the screen shows a page of them', async ({ page }) => {
  await page.goto(`#/class/results/${linkTo(PETS)}`);
  await addCodes(
    page,
    manyWords(56)
      .map((name) => codeOf(name, [0, 1, null]))
      .join('\n'),
  );
  const rows = page.locator('app-marks-table tbody tr');
  await expect(rows).toHaveCount(50);
  const printed = await page.evaluateHandle(() => {
    const seen = { rows: 0 };
    addEventListener('beforeprint', () => {
      seen.rows = document.querySelectorAll('app-marks-table tbody tr').length;
    });
    return seen;
  });
  await page.pdf();
  expect(await printed.jsonValue()).toEqual({ rows: 56 });
  await expect(rows).toHaveCount(50);
});
