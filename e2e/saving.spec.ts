import { readFileSync } from 'node:fs';
import {
  expectSaved,
  expectState,
  lettersNotIn,
  lettersOf,
  openGame,
  peekAnswer,
  tiles,
  typeLetters,
  win,
} from './support/game';
import { readRecord } from './support/storage';
import { expect, test } from './support/test';

test('a round outlives a switch of variant, a reload and a closed tab', async ({
  page,
  context,
}) => {
  await openGame(page, 'word-list');
  await page.keyboard.press(lettersOf(await peekAnswer(page, 'word-list'))[0]);
  await expect(tiles(page)).toContainText(/[a-z]/);
  const mask = await tiles(page).textContent();

  await openGame(page, 'movies');
  await expect(page.getByText('Your prize is')).toBeVisible();
  await openGame(page, 'word-list');
  await expect(tiles(page)).toHaveText(mask);
  await page.reload();
  await expect(tiles(page)).toHaveText(mask);
  await page.close();
  const reopened = await context.newPage();
  await openGame(reopened, 'word-list');
  await expect(tiles(reopened)).toHaveText(mask);
});

/** Holds the database's lock from another tab, as a long save there would. */
async function holdTheDatabase(context) {
  const tab = await context.newPage();
  await tab.goto('#/settings');
  await tab.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('guess-the-word');
        opening.onsuccess = () => {
          const store = opening.result.transaction('records', 'readwrite').objectStore('records');
          const keepBusy = () => (store.count().onsuccess = keepBusy);
          keepBusy();
          store.count().onsuccess = resolve;
        };
      }),
  );
  return tab;
}

test('moves that were not yet stored outlast the page, and count once', async ({
  page,
  context,
}) => {
  await openGame(page, 'movies');
  const title = await peekAnswer(page, 'movies');
  const holder = await holdTheDatabase(context);
  await typeLetters(page, lettersOf(title));
  await expectState(page, 'won');
  await page.goto('about:blank');
  await holder.close();

  for (let visit = 0; visit < 2; visit++) {
    await page.goto('#/play/movies');
    await expectState(page, 'won');
    await expectSaved(page, 'movies', 1);
    await expect
      .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
      .not.toContain('pending-writes');
    await page.goto('about:blank');
  }
});

test('a setting that was not yet stored outlasts the page', async ({ page, context }) => {
  await page.goto('#/settings');
  await page.getByLabel('Sounds').waitFor();
  const holder = await holdTheDatabase(context);
  await page.getByLabel('Sounds').check();
  await page.getByLabel('AZERTY').check();
  await page.goto('about:blank');
  await holder.close();
  await page.goto('#/settings');
  await expect(page.getByLabel('Sounds')).toBeChecked();
  await expect(page.getByLabel('AZERTY')).toBeChecked();
});

test('a reload straight after a key keeps the guess', async ({ page }) => {
  await openGame(page, 'word-list');
  const misses = lettersNotIn(await peekAnswer(page, 'word-list')).slice(0, 4);
  for (const [before, letter] of misses.entries()) {
    await page.keyboard.press(letter);
    await page.reload();
    await expect(page.locator('app-keyboard .miss')).toHaveCount(before + 1);
  }
});

test('the word cycle goes on over reloads', async ({ page }) => {
  await openGame(page, 'classic');
  const words = [];
  for (let round = 0; round < 4; round++) {
    words.push(await peekAnswer(page, 'classic'));
    await page.getByRole('button', { name: 'answer' }).click();
    await expect
      .poll(async () => (await readRecord(page, 'save/classic')).data.game.round.revealed)
      .toBe(true);
    await page.reload();
    await page.getByRole('button', { name: 'reset' }).click();
  }
  expect(words.sort()).toEqual(['CAT', 'GERBIL', 'MOUSE', 'WREN']);
});

test('a game that could not be read is not written over, and comes back', async ({ page }) => {
  await openGame(page, 'movies');
  await win(page, 'movies');
  await expect
    .poll(async () => (await readRecord(page, 'save/movies')).data.game.match.totals)
    .toMatchObject([{ won: 1 }]);
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    window.isBroken = true;
    IDBObjectStore.prototype.get = function (key) {
      if (window.isBroken) throw new DOMException('Lost', 'UnknownError');
      return get.call(this, key);
    };
  });
  await page.reload();
  await expectState(page, 'playing');
  await page.keyboard.press('e');
  await page.evaluate(() => (window.isBroken = false));
  await expectState(page, 'won');
});

test('persistent storage is asked for once there is something to keep', async ({ page }) => {
  await page.addInitScript(
    () => (navigator.storage.persist = async () => (window.wasAsked = true)),
  );
  await openGame(page, 'classic');
  await peekAnswer(page, 'classic');
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await win(page, 'classic');
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
});

async function expectToPlayUnsaved(page) {
  await openGame(page, 'classic');
  await expect(page.getByText('This browser cannot save')).toBeVisible();
  await page.keyboard.press('z');
  await openGame(page, 'movies');
  await openGame(page, 'classic');
  await expect(page.getByLabel('GUESSES REMAINING')).toHaveValue('8');
  await page.getByRole('button', { name: 'answer' }).click();
  await page.goto('#/settings');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download a backup' }).click();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('result/classic/');
}

test('with the storage blocked the game plays, and says that it cannot save', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await expectToPlayUnsaved(page);
});

test('with the storage full the game plays, and says that it cannot save', async ({
  page,
  context,
  baseURL,
}) => {
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(baseURL).origin,
    quotaSize: 1,
  });
  await expectToPlayUnsaved(page);
});
