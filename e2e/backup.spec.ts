import { readFileSync } from 'node:fs';
import { breakReads, mendReads } from './fixtures/failing-reads';
import { addWord, button, createList, PETS, rows, words } from './fixtures/word-files';
import { expectAccessible } from './support/accessibility';
import { lose, openGame, win } from './support/game';
import { readRecord, writeRecords } from './support/storage';
import { expect, test } from './support/test';

const report = (page) => page.getByRole('region', { name: 'Backup' }).getByRole('status');

async function expectStatistics(page, variant, figures) {
  await page.goto('#/statistics');
  for (const [name, value] of Object.entries(figures)) {
    const figure = page
      .getByRole('region', { name: variant })
      .locator(`dt:text-is("${name}") + dd`);
    await expect(figure, name).toHaveText(String(value));
  }
}

async function downloadFrom(page, button) {
  await page.goto('#/settings');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return readFileSync(await (await downloading).path());
}

async function importBackup(page, buffer) {
  await page.goto('#/settings');
  await page
    .locator('app-backup-card input')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

test('a streak of 5, moved to a new device and continued the next day, is 6', async ({
  page,
  browser,
  baseURL,
}) => {
  for (let day = 1; day <= 5; day++) {
    await page.clock.setFixedTime(new Date(2027, 2, day, 12));
    await page.goto('');
    await openGame(page, 'daily');
    await win(page, 'daily');
    await expectStatistics(page, 'Daily', { Streak: day });
  }
  await openGame(page, 'movies');
  await lose(page, 'movies');
  const backup = await downloadFrom(page, 'Download a backup');

  const device = await browser.newContext({ baseURL, serviceWorkers: 'block' });
  const fresh = await device.newPage();
  await fresh.clock.setFixedTime(new Date(2027, 2, 6, 12));
  await importBackup(fresh, backup);
  await expect(fresh.getByText(/Imported \d+ new items/)).toBeVisible();
  await importBackup(fresh, backup);
  await expect(fresh.getByText('Nothing new to import.')).toBeVisible();
  await openGame(fresh, 'daily');
  await win(fresh, 'daily');

  await expectStatistics(fresh, 'Daily', { Played: 6, Streak: 6 });
  await expectStatistics(fresh, 'Movie titles', { Played: 1, Won: 0, Earned: '$0' });
  await expect(
    fresh.getByRole('table', { name: 'March 2027' }).getByRole('cell', { name: /Won/ }),
  ).toHaveCount(6);
  await expectAccessible(fresh);
  await device.close();
});

test('an import merges with what a new device has, and says what it kept', async ({
  page,
  browser,
  baseURL,
}) => {
  const gameOn = async (tab) => (await readRecord(tab, 'save/movies')).data.game;
  await openGame(page, 'movies');
  await win(page, 'movies');
  await createList(page, 'Pets', PETS);
  await page.getByLabel('Picture', { exact: true }).fill('🐀');
  await addWord(page, 'rat');
  const list = page.url();
  await page.goto('#/settings');
  await page.getByLabel('Dark').check();
  await page.getByLabel('QWERTY').check();
  const { totals } = (await gameOn(page)).match;
  expect(totals[0].score).toBeGreaterThan(0);
  const backup = await downloadFrom(page, 'Download a backup');

  const device = await browser.newContext({ baseURL, serviceWorkers: 'block' });
  const fresh = await device.newPage();
  await openGame(fresh, 'movies');
  await fresh.keyboard.press('q');
  await expect.poll(async () => (await gameOn(fresh)).round.turns).toHaveLength(1);
  await fresh.goto('#/settings');
  await fresh.getByLabel('Sounds').check();
  await fresh.getByLabel('AZERTY').check();
  await importBackup(fresh, backup);
  await expect(report(fresh)).toContainText('Game “Movie titles”: combined');
  await expect(report(fresh)).toContainText('Settings: combined');
  for (const choice of ['Dark', 'Sounds', 'AZERTY'])
    await expect(fresh.getByLabel(choice)).toBeChecked();
  expect(await gameOn(fresh)).toMatchObject({ match: { totals }, round: { turns: [{}] } });
  await expectAccessible(fresh);
  await importBackup(fresh, backup);
  await expect(report(fresh)).toHaveText('Nothing new to import.');
  await button(fresh, 'Bring back: Settings (another copy)').click();
  await expect(fresh.getByLabel('QWERTY')).toBeChecked();

  await fresh.goto(list);
  await expect(rows(fresh).first()).toContainText('🐀');
  await addWord(fresh, 'newt');
  await page.goto(list);
  await addWord(page, 'toad');
  await importBackup(page, await downloadFrom(fresh, 'Download a backup'));
  await expect(report(page)).toContainText('List “Pets”: combined');
  await page.goto(list);
  await expect(words(page)).toHaveText(['toad', 'rat', 'dog', 'cat', 'newt']);
  await device.close();
});

test('a backup that is incomplete says so, when it is made and when it is imported', async ({
  page,
}) => {
  await createList(page, 'Pets', PETS);
  await page.goto('#/settings');
  await breakReads(page);
  await button(page, 'Download a backup').click();
  await expect(report(page)).toContainText('could not be read, so nothing was done');
  await page.getByLabel('Sounds').check();
  const incomplete = await downloadFrom(page, 'Download a backup');
  await expect(report(page)).toContainText('This backup is incomplete');

  await mendReads(page);
  expect(String(await downloadFrom(page, 'Download a backup'))).toContain('I bark!');
  await importBackup(page, incomplete);
  await expect(report(page)).toContainText('This backup was incomplete');
});

test('a file that is no backup gets a message', async ({ page }) => {
  await importBackup(page, Buffer.from('dog, I bark!'));
  await expect(page.getByText('This file is not a Guess the Word backup')).toBeVisible();
});

test('damaged and newer data is set aside and offered for download', async ({ page }) => {
  const newer = { format: 'save', version: 99, data: 'from the future' };
  const damaged = { format: 'save', version: 1, data: { game: 'torn' } };
  await page.goto('');
  await writeRecords(page, { 'save/classic': newer, 'save/movies': damaged });
  for (const variant of ['classic', 'movies']) {
    await openGame(page, variant);
    await expect(page.getByText('was set aside')).toBeVisible();
    await win(page, variant);
  }
  const { setAside } = JSON.parse(await downloadFrom(page, 'Download what was set aside')).data;
  expect(setAside).toHaveLength(2);
  expect(setAside).toContainEqual({ key: 'save/classic', stored: newer });
  expect(setAside).toContainEqual({ key: 'save/movies', stored: damaged });
  await expectAccessible(page);
});
