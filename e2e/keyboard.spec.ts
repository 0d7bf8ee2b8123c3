import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import {
  expectState,
  giveUp,
  key,
  lettersNotIn,
  lettersOf,
  openGame,
  peekAnswer,
  tiles,
  win,
} from './support/game';
import { expect, test } from './support/test';

const usedKeys = (page) => page.locator('app-keyboard').locator('.hit, .miss');

test('shortcuts, Tab and dead keys are no guesses, but Shift and Caps Lock are', async ({
  page,
}) => {
  await openGame(page, 'classic');
  const send = (init) => page.dispatchEvent('body', 'keydown', { bubbles: true, ...init });
  await send({ key: 'r', ctrlKey: true });
  await send({ key: 'r', metaKey: true });
  await send({ key: 'd', altKey: true });
  await send({ key: 'Dead' });
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+Q');
  await expect(usedKeys(page)).toHaveText([/^Q/]);
  await send({ key: 'Z', modifierCapsLock: true });
  await expect(usedKeys(page)).toHaveText([/^Q/, /^Z/]);
  await page.keyboard.press('7');
  await expect(page.locator('app-stage')).toContainText('“7” is not a letter');
});

test('Enter asks for help after a click, and presses a control reached by Tab', async ({
  page,
}) => {
  await openGame(page, 'movies');
  await key(page, 'Y').click();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(usedKeys(page)).toHaveText([/^Y/, /^Z/]);
  await expect(key(page, 'Z')).toBeFocused();

  await key(page, 'Y').click({ force: true });
  await page.keyboard.press('Enter');
  await expect(usedKeys(page)).toHaveCount(8);
  await expect(tiles(page)).toContainText(/[rstlne]/i);
  await expect(page.getByText('Hit enter key for help')).toHaveCount(0);
});

test('Enter submits a filled field, and asks for help in an empty one unless it is a slip', async ({
  page,
}) => {
  await openGame(page, 'movies');
  const field = page.getByRole('textbox', { name: 'A. Guess the entire title' });
  await field.pressSequentially('Casablanca');
  await Promise.all([page.keyboard.press('Enter'), page.keyboard.press('Enter')]);
  await expect(page.locator('app-stage')).toContainText('2 of 3 lives left');
  await expect(usedKeys(page)).toHaveCount(0);
  await page.waitForTimeout(800);
  await field.press('Enter');
  await expect(usedKeys(page)).toHaveCount(6);

  await field.fill('half typ');
  await giveUp(page);
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(field).toHaveValue('');
});

test('Enter after a click on the inspector’s Back is no move', async ({ page }) => {
  await page.goto('#/play/movies?panel=inspector');
  await key(page, 'Z').click();
  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await page.keyboard.press('Enter');
  await key(page, 'Y').click();
  await expect(usedKeys(page)).toHaveText([/^Y/, /^Z/]);
});

test('the focus moves to the next round at the end, and then to the word', async ({ page }) => {
  await openGame(page, 'word-list');
  await win(page, 'word-list');
  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
  await expect(page.getByRole('button', { name: 'Play again' })).toHaveCSS(
    'outline-style',
    'solid',
  );
  await page.keyboard.press('Enter');
  await expect(page.locator('app-word')).toBeFocused();
});

test('a screen reader gets one sentence a move', async ({ page }) => {
  await openGame(page, 'classic');
  const answer = await peekAnswer(page, 'classic');
  const [hit, miss] = [lettersOf(answer)[0].toUpperCase(), lettersNotIn(answer)[0].toUpperCase()];
  const word = [...answer].map((letter) => (letter === hit ? hit : 'blank')).join(', ');
  await page.keyboard.press(hit);
  await expect(page.locator('app-announcer')).toHaveText(
    `Yes, ${hit} is there once: ${word}; 9 lives left.`,
  );
  await page.keyboard.press(miss);
  await expect(page.locator('app-announcer')).toHaveText(
    `No ${miss} in the word: ${word}; 8 lives left.`,
  );
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('a round is won by tapping, and quick taps cannot zoom', async ({ page }) => {
    await openGame(page, 'word-list');
    await expect(key(page, 'A')).toHaveCSS('touch-action', 'manipulation');
    for (const letter of lettersOf(await peekAnswer(page, 'word-list'))) {
      await key(page, letter.toUpperCase()).tap();
    }
    await expectState(page, 'won');
  });
});

test('forced colours, reduced motion and large text keep the board usable', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await openGame(page, 'word-list');
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  const answer = await peekAnswer(page, 'word-list');
  const miss = lettersNotIn(answer)[0];
  await page.keyboard.press(miss);
  await expect(key(page, miss.toUpperCase())).toHaveCSS('border-style', 'dashed');
  await page.keyboard.type(lettersOf(answer).join(''));
  await expectState(page, 'won');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expectNoSidewaysScroll(page);
});

test('settings change the theme, the picture and the keys, and are remembered', async ({
  page,
}) => {
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Dark' }).waitFor();
  await expectAccessible(page);
  for (const name of ['Dark', 'Balloons', 'AZERTY'])
    await page.getByRole('radio', { name }).check();
  await page.getByRole('checkbox', { name: /Typing a letter/ }).uncheck();
  await openGame(page, 'classic');
  await page.reload();

  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(22, 26, 46)');
  await expect(page.getByRole('img', { name: 'Balloons, 0 of 9 popped' })).toBeVisible();
  await expect(page.locator('app-keyboard .keys').first()).toHaveText('AZERTYUIOP');
  await page.keyboard.press('q');
  await key(page, 'Z').click();
  await expect(usedKeys(page)).toHaveText([/^Z/]);
  await page.getByRole('button', { name: 'Rules' }).click();
  await expect(page.getByText('Guess the word one letter at a time.')).toBeVisible();
  await expectAccessible(page);
});
