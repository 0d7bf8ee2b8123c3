import { expect, type Page } from '@playwright/test';
import { readRecord } from './storage';

export const table = (page: Page) => page.locator('[data-state]');
export const tiles = (page: Page) => page.locator('app-word .tiles');
export const key = (page: Page, label: string) =>
  page
    .getByRole('group', { name: 'Letters' })
    .getByRole('button', { name: new RegExp(`^${label}`) });

export const expectState = (page: Page, state: string) =>
  expect(table(page)).toHaveAttribute('data-state', state);

export async function openGame(page: Page, variantId: string, site = '') {
  const address = `${site}#/play/${variantId}`;
  // Only the hash changes, so the game before this one stays for a moment, and may be playing too.
  if (!page.url().includes(address)) {
    await table(page).evaluateAll((all) => all.forEach((old) => old.toggleAttribute('data-old')));
  }
  await page.goto(address);
  await expect(page.locator('[data-old]')).toHaveCount(0);
  await expectState(page, 'playing');
}

/** The page holds no answer, so a test reads it from the saved round that has just been dealt. */
export async function peekAnswer(page: Page, slot: string): Promise<string> {
  let round = { word: '' };
  await expect(async () => {
    const saved = (await readRecord(page, `save/${slot}`)).data.game.round;
    expect(saved).toMatchObject({ turns: [], revealed: false });
    round = saved;
  }).toPass({ intervals: [20, 50, 100] });
  return round.word;
}

export const lettersOf = (word: string) => [...new Set(word.toLowerCase().match(/[a-z]/g))];
export const lettersNotIn = (word: string) =>
  [...'zqxjkvwyfbgpmhducsnlrtoiae'].filter((letter) => !lettersOf(word).includes(letter));

/** Types letters until they run out or the round ends. */
export async function typeLetters(page: Page, letters: Iterable<string>) {
  for (const letter of letters) {
    if ((await table(page).getAttribute('data-state')) !== 'playing') return;
    await page.keyboard.press(letter);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

export async function win(page: Page, slot: string) {
  await expectState(page, 'playing');
  await typeLetters(page, lettersOf(await peekAnswer(page, slot)));
  await expectState(page, 'won');
}

export async function lose(page: Page, slot: string) {
  await expectState(page, 'playing');
  await typeLetters(page, lettersNotIn(await peekAnswer(page, slot)));
  await expectState(page, 'lost');
}

export async function openPanel(page: Page, name: string) {
  const tab = page.getByRole('button', { name, exact: true });
  if ((await tab.getAttribute('aria-expanded')) !== 'true') await tab.click();
}

/** Waits until evil has stored and shown a round of that length. */
export async function chooseEvilLength(page: Page, length: number) {
  await openPanel(page, 'Options');
  await page.getByLabel('Length').selectOption({ label: `${length} letters` });
  await expect
    .poll(async () => (await readRecord(page, 'save/evil'))?.data.game.round.options.length)
    .toBe(`${length}`);
  await expect(tiles(page).locator('.slot')).toHaveCount(length);
}

export async function giveUp(page: Page) {
  await page.getByRole('button', { name: 'Give up', exact: true }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await expectState(page, 'revealed');
}

/** Waits until the store has this many finished rounds of a game. */
export function expectSaved(page: Page, slot: string, rounds: number) {
  const totals = async () => (await readRecord(page, `save/${slot}`))?.data.game.match.totals;
  return expect.poll(totals).toMatchObject([{ rounds }]);
}
