import { expectAccessible } from './support/accessibility';
import { expectState, openGame, openPanel, peekAnswer, tiles, win } from './support/game';
import { readRecord, writeList } from './support/storage';
import { expect, test } from './support/test';

const stage = (page) => page.locator('app-stage');

test('daily is played once a day, and counts for the day it began', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 31, 23, 59));
  await openGame(page, 'daily');
  const answer = await peekAnswer(page, 'daily');
  await win(page, 'daily');
  await expect(page.locator('.share pre')).toContainText('2027-01-31');
  await expect(page.locator('.share pre')).not.toContainText(answer);
  await expectAccessible(page);
  await page.reload();
  await expectState(page, 'won');

  await page.clock.setFixedTime(new Date(2027, 1, 1, 23, 59));
  await page.reload();
  const next = await peekAnswer(page, 'daily');
  expect(next).not.toBe(answer);
  await page.clock.setFixedTime(new Date(2027, 1, 2, 0, 1));
  await win(page, 'daily');
  await expect(page.locator('.share pre')).toContainText('2027-02-01');
  await expect(page.getByRole('button', { name: 'Play today’s word' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expectState(page, 'playing');
});

test('practice, an own list and another language leave today’s round alone', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 31, 12));
  await page.goto('');
  await writeList(page, 'pets', ['hamster']);
  await page.goto('#/play/daily?list=pets');
  await win(page, 'daily/list/pets');
  await expect(page.locator('.share pre')).toContainText('own list');
  await expect(page.getByText('streak')).toHaveCount(0);

  await openGame(page, 'daily');
  await win(page, 'daily');
  await expect(page.getByText('1-day streak')).toBeVisible();
  await expect(page.getByText('Next word in 12:00:00')).toBeVisible();
  await page.getByRole('button', { name: 'Play a past day' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Jan 30/ }).click();
  await expect(stage(page)).toContainText('Practice · January 30');
  await page.keyboard.press('e');

  for (const date of ['2027-01-31', '2027-02-01']) {
    await page.goto(`#/play/daily?date=${date}`);
    await expect(stage(page)).toContainText('Today’s word · January 31');
    await expectState(page, 'won');
  }

  await openPanel(page, 'Options');
  await page.getByLabel('Language of the words').selectOption('es');
  await expectState(page, 'playing');
  await expect.poll(() => readRecord(page, 'save/daily/es')).toBeDefined();
  await page.getByLabel('Language of the words').selectOption('en');
  await expect(page.locator('.share pre')).toContainText('2027-01-31');
});

test('a day whose round is unfinished cannot be practised', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 30, 12));
  await openGame(page, 'daily');
  await page.keyboard.press('q');
  await page.clock.setFixedTime(new Date(2027, 0, 31, 12));
  await page.reload();
  await openPanel(page, 'Past days');
  await page.getByRole('button', { name: 'Jan 30: begun' }).click();
  for (const open of [() => null, () => page.goto('#/play/daily?date=2027-01-30')]) {
    await open();
    await expect(page).toHaveURL(/daily$/);
    await expect(page.locator('app-keyboard').locator('.hit, .miss')).toHaveCount(1);
  }
  expect(await readRecord(page, 'save/daily/2027-01-30')).toBeUndefined();
});

test('an untouched round that is left open overnight becomes the new day’s', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 31, 23, 59));
  await openGame(page, 'daily');
  const yesterdays = await peekAnswer(page, 'daily');
  await page.clock.setFixedTime(new Date(2027, 1, 1, 7));
  await expect(stage(page)).toContainText('Today’s word · February 1');
  await expect.poll(() => peekAnswer(page, 'daily')).not.toBe(yesterdays);
  await expect(tiles(page)).toHaveText(/^_+$/);
});

test('the result goes to the device’s share sheet where there is one', async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await openGame(page, 'daily');
  await win(page, 'daily');
  await page.getByRole('button', { name: 'Share' }).click();
  expect((await page.evaluate(() => window.shared)).text).toMatch(/^Guess the Word .*\n.*\n🟩/);
});
