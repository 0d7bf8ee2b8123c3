import type { Page } from '@playwright/test';
import { expectAccessible, SMALL_PHONE } from './support/accessibility';
import {
  expectState,
  giveUp,
  lettersNotIn,
  lettersOf,
  openGame,
  peekAnswer,
  typeLetters,
} from './support/game';
import { expect, test } from './support/test';

const inspector = (page: Page) => page.getByRole('region', { name: 'Inspector' });
const events = (page: Page) => page.getByRole('radiogroup', { name: 'Events' }).locator('label');
const context = (page: Page) => page.getByRole('group', { name: 'Context' });
const activeState = (page: Page) => inspector(page).locator('.active .name');
const taken = (page: Page) => inspector(page).locator('.taken');
const toggle = (page: Page) => page.getByRole('button', { name: 'Inspector', exact: true }).click();
const press = (page: Page, name: string) => inspector(page).getByRole('button', { name }).click();

/** Returns the answer. */
async function inspectGame(page: Page, variantId: string) {
  await openGame(page, variantId);
  const answer = await peekAnswer(page, variantId);
  await toggle(page);
  await expect(activeState(page)).toHaveText('▸ playing');
  return answer;
}

test('opens midway, follows the game, and steps back without changing it', async ({ page }) => {
  await openGame(page, 'classic');
  const answer = await peekAnswer(page, 'classic');
  const [first, ...rest] = lettersOf(answer);
  await typeLetters(page, [first, lettersNotIn(answer)[0]]);
  await toggle(page);
  await expect(events(page)).toContainText(['START', `GUESS ${first}`, 'GUESS']);

  await typeLetters(page, first);
  await expect(events(page).last()).toContainText('Refused: You already tried');
  await expect(taken(page)).toHaveText([/refuseGuess/]);
  await expectAccessible(page);

  await typeLetters(page, rest);
  await expect(activeState(page)).toHaveText('▸ won');
  await expect(taken(page)).toHaveText([/isSolved/, /playGuess/]);

  await press(page, 'Back');
  await expect(activeState(page)).toHaveText('▸ playing');
  await events(page).nth(1).click();
  await page.keyboard.press('ArrowUp');
  await expect(taken(page)).toHaveText([/START/]);
  await expect(context(page)).toContainText('turns: []');
  await expectState(page, 'won');
  await press(page, 'Latest');
  await expect(activeState(page)).toHaveText('▸ won');
});

for (const variantId of ['movies', 'evil']) {
  test(`masks the answer in ${variantId} until asked, and again next round`, async ({ page }) => {
    const quoted = JSON.stringify(await inspectGame(page, variantId));
    await expect(context(page)).toContainText('word: "••••••"');

    await page.getByLabel('Unmask the answer').check();
    await expect(context(page)).toContainText(`word: ${quoted}`);

    await giveUp(page);
    await page.locator('[data-next]').click();
    await expect(events(page)).toHaveCount(1);
    await expect(page.getByLabel('Unmask the answer')).not.toBeChecked();
    await expect(context(page)).toContainText('word: "••••••"');
  });
}

test('shows what a spin drew, and fits a phone', async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await openGame(page, 'wheel');
  await page.getByRole('button', { name: 'Spin' }).click();
  await toggle(page);
  await expect(events(page).last()).toContainText(/:spin[^]*chance: (\d+|"bankrupt")/);
  expect(await inspector(page).evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
});

test.describe('the hosted inspector', () => {
  // No window is ever opened: the stub records what one would have been sent.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const calls = (window['calls'] = []);
      window.open = (url) => {
        calls.push({ url });
        return { postMessage: (message, origin) => calls.push({ message, origin }) } as Window;
      };
    }),
  );
  const callsOf = (page: Page) => page.evaluate(() => window['calls']);
  const connect = (page: Page) =>
    page.evaluate(() =>
      dispatchEvent(new MessageEvent('message', { data: { type: '@statelyai.connected' } })),
    );

  test('is sent the masked round, only from its button until the panel closes', async ({
    page,
  }) => {
    const answer = await inspectGame(page, 'movies');
    await page.getByText('Stately’s hosted inspector').click();
    await expectAccessible(page);
    expect(await callsOf(page)).toEqual([]);

    await press(page, 'Open stately.ai and send');
    await connect(page);
    await typeLetters(page, 'q');
    const [opening, ...sent] = await callsOf(page);
    expect(opening.url).toBe('https://stately.ai/inspect');
    expect(sent.map(({ message }) => message.event?.type)).toEqual([
      undefined,
      'START',
      'START',
      'GUESS',
      'GUESS',
    ]);
    expect(sent[0].message.definition).toContain('isOutOfLives');
    expect(new Set(sent.map(({ origin }) => origin))).toEqual(new Set(['https://stately.ai']));
    expect(JSON.stringify(sent)).not.toContain(answer);

    await page.getByLabel('Unmask the answer').check();
    await typeLetters(page, 'x');
    expect(JSON.stringify(await callsOf(page))).toContain(answer);

    await toggle(page);
    await expect(inspector(page)).toBeHidden();
    await typeLetters(page, 'e');
    await connect(page);
    expect((await callsOf(page)).at(-1).message.type).toBe('@statelyai.disconnected');
  });

  test('says so when the browser blocks its tab', async ({ page }) => {
    await inspectGame(page, 'classic');
    await page.evaluate(() => void (window.open = () => null));
    await page.getByText('Stately’s hosted inspector').click();
    await press(page, 'Open stately.ai and send');
    await expect(inspector(page).getByRole('status')).toContainText('nothing was sent');
  });
});
