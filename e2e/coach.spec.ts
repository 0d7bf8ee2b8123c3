import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import {
  chooseEvilLength,
  expectState,
  key,
  lose,
  openGame,
  openPanel,
  peekAnswer,
  typeLetters,
} from './support/game';
import { readRecord } from './support/storage';
import { expect, test } from './support/test';

const coach = (page: Page) => page.getByRole('region', { name: 'Coach' });
const moves = (page: Page) =>
  coach(page).getByRole('group', { name: 'Each guess' }).locator('tbody tr');
const bestLetters = (page: Page) => moves(page).locator('td:last-of-type');
const openCoach = (page: Page) => openPanel(page, 'Coach');

async function suggestion(page: Page) {
  await page.getByRole('button', { name: 'Suggest a letter' }).click();
  return (await coach(page).locator('.letter').textContent())!.trim().at(-1)!;
}

async function followCoach(page: Page) {
  while ((await page.locator('[data-state]').getAttribute('data-state')) === 'playing') {
    await typeLetters(page, await suggestion(page));
    await expect(coach(page).locator('.letter')).toBeHidden();
  }
}

test('suggests a letter, marks the round, and takes the advice away after a guess', async ({
  page,
}) => {
  await openGame(page, 'classic');
  const answer = await peekAnswer(page, 'classic');
  await openCoach(page);
  await expect(coach(page)).toContainText('Asking marks this round as assisted.');

  const letter = await suggestion(page);
  expect(answer).toContain(letter);
  await expect(key(page, letter)).toHaveClass(/suggested/);
  await expect(coach(page).getByRole('status')).toContainText(/1 word still fits.*100% chance/);
  await expect(coach(page)).toContainText('This round is marked as assisted.');
  await expect
    .poll(async () => (await readRecord(page, 'save/classic')).data.game.match.assisted)
    .toBe(true);
  await expectAccessible(page);

  await typeLetters(page, letter);
  await expect(coach(page).getByRole('status')).toBeEmpty();
});

test('reviews a lost round without giving its word away', async ({ page }) => {
  await openGame(page, 'classic');
  const answer = await peekAnswer(page, 'classic');
  await lose(page, 'classic');
  await openCoach(page);
  await expect(bestLetters(page)).toHaveText(Array(9).fill('?'));
  // The word's length gave it away to the coach, who so has no fair verdict.
  await expect(page.locator('app-coach-verdict p')).toBeEmpty();
  await expect(moves(page).last()).toContainText(/Blunder.*0%/);
  await coach(page).getByText('Skill and luck').click();
  await expect(coach(page)).toContainText('your choices cost you 100 points');
  await expect(coach(page).getByRole('img', { name: /^Chart/ })).toBeVisible();
  await expectAccessible(page);

  await coach(page).getByRole('button', { name: 'Show the answer' }).press('Enter');
  await expectState(page, 'revealed');
  await expect(bestLetters(page).first()).toHaveText(new RegExp(`[${answer}]`));
  await expect(coach(page).getByRole('heading', { name: 'Your round, reviewed' })).toBeFocused();
});

test('reviews help and a whole title', async ({ page }) => {
  await openGame(page, 'movies');
  const title = await peekAnswer(page, 'movies');
  await page.getByRole('button', { name: 'Help' }).click();
  await page.locator('[data-answer]').fill(title);
  await page.keyboard.press('Enter');
  await expectState(page, 'won');
  await openCoach(page);
  await expect(moves(page)).toContainText(['Free', title]);
  await expectAccessible(page);
});

test('beats Evil with perfect play, and warns that its word is not fixed', async ({ page }) => {
  await openGame(page, 'evil');
  // So few words need no time budget, and the advice is the same on a slow machine.
  await chooseEvilLength(page, 12);
  await openCoach(page);
  await expect(coach(page)).toContainText('the chances assume a fixed one');
  await followCoach(page);
  await expectState(page, 'won');
  await expect(coach(page).getByRole('status')).toHaveText(/Perfect play/);
  const { id } = (await readRecord(page, 'save/evil')).data.game.round;
  await expect
    .poll(async () => (await readRecord(page, `review/${id}`))?.data)
    .toMatchObject({ variant: 'evil', skill: 0 });
});
