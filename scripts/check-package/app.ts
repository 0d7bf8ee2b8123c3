import { chromium, expect as hastyExpect, type Page } from '@playwright/test';
import { launchOptions } from '../../e2e/support/browser';
import { key, lettersOf, openPanel, peekAnswer, table, typeLetters } from '../../e2e/support/game';
import { readRecord } from '../../e2e/support/storage';
import { whileServing } from './command';

const ID = 'buy-a-vowel';
// As long as Playwright waits for a click, since a busy machine is slow to open the game.
const expect = hastyExpect.configure({ timeout: 30_000 });

export async function checkPluginInApp(folder: string): Promise<void> {
  const browser = await chromium.launch(launchOptions);
  try {
    await whileServing(folder, async (baseURL) => playExample(await browser.newPage({ baseURL })));
  } finally {
    await browser.close();
  }
}

async function playExample(page: Page): Promise<void> {
  const savedRound = async () => (await readRecord(page, `save/${ID}`))?.data.game.round;
  const text = (shown: string) => page.getByText(shown).first();

  // Its place in the picker.
  await page.goto('');
  await page.getByRole('link', { name: 'Buy a vowel' }).click();
  await expect(table(page)).toHaveAttribute('data-state', 'playing');

  // Its options form.
  await openPanel(page, 'Options');
  await page.getByLabel('Lives (1 to 12)').fill('3');
  await page.getByLabel('Lives (1 to 12)').blur();
  await expect.poll(savedRound).toMatchObject({ lives: 3 });

  // Its board, with its own rule.
  const letters = lettersOf(await peekAnswer(page, ID));
  const vowels = letters.filter((letter) => 'aeiou'.includes(letter));
  const consonants = letters.filter((letter) => !vowels.includes(letter));
  await key(page, 'A').click();
  await expect(text('A vowel costs 2 points.')).toBeVisible();
  await typeLetters(page, consonants);
  await expect(text('Consonants to find: 0')).toBeVisible();

  // Its round, kept over a reload.
  await expect.poll(async () => (await savedRound()).turns).toHaveLength(consonants.length);
  await page.reload();
  await expect(text('Consonants to find: 0')).toBeVisible();
  await typeLetters(page, vowels);
  await expect(table(page)).toHaveAttribute('data-state', 'won');

  // The inspector, with the whole round.
  await openPanel(page, 'Inspector');
  await expect(page.locator('app-inspector-panel')).toContainText(
    new RegExp(`GUESS\\W*${vowels[0]}`, 'i'),
  );

  // Its statistics.
  await page.getByRole('link', { name: 'Statistics' }).click();
  const statistics = page.getByRole('region', { name: 'Buy a vowel' });
  await expect(statistics).toContainText('100% won');
  await expect(statistics).toContainText('Points');
}
