import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const asked = (page: Page) => page.locator('app-coach-says .letter');
const speech = (page: Page) => page.locator('app-coach-says');

/** Answers one question about a word, in capitals without accents. Returns the letter. */
async function answer(page: Page, word: string) {
  const letter = (await asked(page).textContent())!.trim();
  for (const [place, held] of [...word].entries()) {
    if (held === letter) await button(page, `Place ${place + 1}`).click();
  }
  await button(page, `${word.includes(letter) ? 'That’s every' : 'There is no'} ${letter}`).click();
  await expect(asked(page).filter({ hasText: letter })).toBeHidden();
  return letter;
}

async function answerAll(page: Page, word: string) {
  while ((await page.locator('[data-stump]').getAttribute('data-stump')) === 'playing') {
    await answer(page, word);
  }
}

test.use({ viewport: { width: 390, height: 664 } });

test('is stumped through an undo and a reload, and checks the word that is named', async ({
  page,
}) => {
  await page.goto('#/stump');
  await button(page, 'One letter fewer').dblclick();
  await expectAccessible(page);
  await button(page, 'I have a word').click();

  const first = await answer(page, 'JYNX');
  await button(page, 'Undo').click();
  await expect(asked(page)).toHaveText(first);
  await page.getByRole('button', { name: /^There is no/ }).dblclick({ delay: 60 });
  await page.reload();
  await expect(page.getByText('5 lives left')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expect(button(page, 'Undo')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await answerAll(page, 'JYNX');
  await expect(speech(page)).toContainText('You stumped me!');
  await page.getByLabel('What was your word?').fill(`${first}ynx`);
  await page.keyboard.press('Enter');
  await expect(speech(page)).toContainText(`You said that there is no ${first}`);
  await expect(page.getByText('You 0 – 0 Coach')).toBeVisible();

  await page.getByLabel('What was your word?').fill('jynx');
  await button(page, 'Check').click();
  await expect(speech(page)).toContainText('“jynx” is new to me');
  await expect(page.getByText('You 1 – 0 Coach')).toBeVisible();
  await expectAccessible(page);
});

test('finds a Spanish word, and a second tab follows', async ({ page, context }) => {
  await page.goto('#/stump');
  await page.getByLabel('Language of your word').selectOption('es');
  await button(page, 'One letter more').click();
  await button(page, 'I have a word').click();
  await expect(page.getByText(/That includes [ÁÉÍÓ]/)).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());

  await page.bringToFront();
  await answerAll(page, 'MONTAÑA');
  await expect(speech(other)).toContainText('Got it!');
  await expect(other.getByText('You 0 – 1 Coach')).toBeVisible();
});
