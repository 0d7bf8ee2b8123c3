// Takes the README's pictures from the built site: `npx tsx scripts/pictures.ts`.
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser';
import { lettersNotIn, lettersOf, openGame, peekAnswer, typeLetters } from '../e2e/support/game';
import { serveSite } from '../e2e/support/site';

const site = await serveSite();
const browser = await chromium.launch(launchOptions);

async function newPage(width: number, height: number, colorScheme: 'light' | 'dark') {
  const viewport = { width, height };
  const page = await browser.newPage({
    baseURL: site.url,
    viewport,
    colorScheme,
    reducedMotion: 'reduce',
  });
  // The same words each time.
  await page.addInitScript('Math.random = () => 0.42');
  return page;
}

async function play(page: Page, variantId: string, hits: number, misses: number) {
  await openGame(page, variantId);
  const answer = await peekAnswer(page, variantId);
  await typeLetters(page, [
    ...lettersNotIn(answer).slice(-misses),
    ...lettersOf(answer).slice(0, hits),
  ]);
}

const laptop = await newPage(1360, 720, 'light');
await play(laptop, 'word-list', 3, 4);
await laptop.getByRole('button', { name: 'Inspector' }).click();
await laptop.getByRole('radiogroup', { name: 'Events' }).waitFor();
await laptop.mouse.move(0, 0);
await laptop.screenshot({ path: 'docs/pictures/inspector.png' });

const phone = await newPage(390, 744, 'dark');
await phone.goto('#/settings');
await phone.getByRole('radio', { name: 'Melting snowman' }).check();
await play(phone, 'movies', 5, 1);
await phone.screenshot({ path: 'docs/pictures/phone.png' });

await browser.close();
site.close();
