import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expectState, lettersOf, openGame, peekAnswer, tiles, win } from './support/game';
import { weekOfPlay } from './support/history';
import { readRecord, writeRecords } from './support/storage';
import { expect, test } from './support/test';

const mainButton = (page) => page.locator('.today .primary');

test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(2027, 0, 31, 12)));

test('a newcomer is one press from the first games and the inspector, and sees no zeros', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto('');
  await expect(mainButton(page)).toHaveText('Play today’s word');
  for (const name of ['Classic', 'Word list', 'Movie titles']) {
    await expect(page.getByRole('link', { name })).toBeInViewport();
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: /Movie titles/ }).click();
  await expect(page).toHaveURL(/\/school\/games\/#\/play\/movies$/);
  await expect(page).toHaveTitle('Movie titles · Guess the Word');
  await page.goBack();
  await page.getByRole('link', { name: /inspector/ }).click();
  await expect(page.getByRole('img', { name: /^Statechart/ })).toBeVisible();

  await page.goto('#/statistics');
  await expect(page.getByRole('link', { name: 'Play today’s word' })).toBeVisible();
  await expect(page.locator('main')).not.toContainText('0');
});

test('the main button plays today’s word, else carries on, else plays on', async ({ page }) => {
  await page.goto('');
  await writeRecords(page, weekOfPlay('2027-01-30'));
  await page.reload();
  await expect(page.getByText('7-day streak')).toBeVisible();
  await mainButton(page).click();
  await win(page, 'daily');
  await expect(page.getByText('8-day streak')).toBeVisible();
  await page.goto('#/');
  await expect(page.getByRole('heading', { name: 'You found today’s word' })).toBeVisible();
  await expect(mainButton(page)).toHaveText('Play on: Movie titles');

  await openGame(page, 'word-list');
  await page.keyboard.press(lettersOf(await peekAnswer(page, 'word-list'))[0]);
  await expect
    .poll(async () => (await readRecord(page, 'save/word-list')).data.game.round.turns)
    .toHaveLength(1);
  await page.goto('#/');
  await expect(mainButton(page)).toHaveText('Carry on with Word list');
});

test('statistics show a week of play, and a missed word is one press from practice', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('');
  await writeRecords(page, weekOfPlay('2027-01-31'));
  await page.goto('#/statistics');
  await expect(
    page.getByRole('table', { name: 'January 2027' }).getByRole('cell', { name: /Won/ }),
  ).toHaveCount(7);
  await expect(page.getByRole('table', { name: 'Week by week' })).toContainText('8 of 9 won');
  await expect(page.getByText('75% of your guesses were good ones')).toBeVisible();
  await expect(page.locator('.reached', { hasText: 'seven days running' })).toContainText('Jan 31');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Practise them' }).click();
  await expectState(page, 'playing');
  await expect(tiles(page)).toHaveText('______');
  await expect.poll(() => peekAnswer(page, 'word-list')).toBe('GERBIL');
});
