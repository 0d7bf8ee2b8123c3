import { expectAccessible } from './support/accessibility';
import { expectState, key, openGame, peekAnswer, table, win } from './support/game';
import { writeRecords } from './support/storage';
import { expect, test } from './support/test';

/** Gives the browser these voices, and notes what they say. */
const withVoices = (page, voices) =>
  page.addInitScript((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice, rate, onstart }) => {
      if (text) window.said.push([text, voice.name, rate]);
      onstart?.();
    };
  }, voices);
const said = (page) => page.evaluate(() => window.said);

async function spell(page, entry) {
  await page.goto('');
  const data = { id: 'own', name: 'Own', savedAt: 1, language: 'de', entries: [entry] };
  await writeRecords(page, { 'list/own': { format: 'list', version: 2, data } });
  await page.goto('#/play/spelling?list=own');
  await expect(key(page, 'ü')).toBeVisible();
}

test('a word to spell is heard, and a wrong try is marked', async ({ page }) => {
  await withVoices(page, [
    { name: 'Online', lang: 'de-DE', localService: false },
    { name: 'Here', lang: 'de-AT', localService: true },
  ]);
  await spell(page, { word: 'Schlüssel', hint: null, picture: '🔑' });
  await expect.poll(() => said(page)).toEqual([['schlüssel', 'Here', 0.9]]);
  await page.getByRole('button', { name: 'Hear it slowly' }).click();
  expect((await said(page)).at(-1)).toEqual(['schlüssel', 'Here', 0.55]);
  await expect(page.getByRole('img', { name: 'A picture clue' })).toHaveText('🔑');
  await expect
    .poll(() =>
      page.evaluate(() => [...document.fonts].find(({ family }) => /Twemoji/.test(family)).status),
    )
    .toBe('loaded');
  expect(await table(page).innerHTML()).not.toMatch(/schlüssel/i);

  const field = page.locator('[data-answer]');
  await page.keyboard.type('schlussel');
  await expect(field).toHaveValue('schlussel');
  await page.keyboard.press('Enter');
  await expect(page.locator('app-stage')).toContainText('2 of 3 tries left');
  const tries = page.getByRole('log', { name: 'Your tries' });
  await expect(tries.locator('[data-mark]:not([data-mark=right]) b')).toHaveText(['u']);
  await expectAccessible(page);

  for (const letter of 'schlüssex') await key(page, letter).first().click();
  await page.getByRole('button', { name: 'Rub out the last letter' }).click();
  await key(page, 'l').click();
  await page.getByRole('button', { name: 'Check', exact: true }).click();
  await expectState(page, 'won');
  await expect.poll(() => said(page)).toHaveLength(3);
});

test('with no voice for its language a word is not read in another', async ({ page }) => {
  await withVoices(page, [
    { name: 'English', lang: 'en-GB', localService: true },
    { name: 'Online', lang: 'de-DE', localService: false },
  ]);
  await spell(page, { word: 'Tür', hint: 'Sie geht auf' });
  await expect(page.getByText('This device has no voice for German.')).toBeVisible();
  await expect(page.getByText('Sie geht auf')).toBeVisible();
  expect((await said(page)).filter(([text]) => text === 'tür')).toEqual([]);
});

test('a young child gets small letters, larger keys, no gallows and a picture to go on', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await openGame(page, 'word-list');
  const usual = await key(page, 'A').boundingBox();
  await peekAnswer(page, 'word-list');
  await page.goto('#/settings');
  await page.getByRole('checkbox', { name: /young children/ }).check();
  await openGame(page, 'word-list');
  const large = await key(page, 'a').boundingBox();
  expect([large.width > usual.width, large.height > usual.height]).toEqual([true, true]);
  await expect(key(page, 'z')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('img', { name: /^Balloons/ })).toBeVisible();
  await win(page, 'word-list');
  await expect(page.locator('[data-next] svg')).toBeVisible();
});
