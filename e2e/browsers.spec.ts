import { chromium } from '@playwright/test';
import { listFormat, mediaFormat, mediaIdOf } from 'guess-the-word/records';
import { SAMPLE_RATE, writeWav } from '../src/app/shared/media/wav';
import { launchOptions } from './support/browser';
import { expectState, openGame } from './support/game';
import { offerCatalogues } from './support/languages';
import { startFirefox, startWebKit } from './support/other-browsers';
import { NOTE_SOUNDS } from './support/sounds';
import { readRecord } from './support/storage';
import { expect, test, watchForFaults } from './support/test';

const STATE = `document.querySelector('[data-state]')?.dataset.state`;
const TRIED = `document.querySelectorAll('app-keyboard :is(.hit, .miss)').length`;
const LINK = `[...document.querySelectorAll('input, textarea')].map((field) => field.value).find((text) => text.includes('#/class/play/'))`;
const CHOOSE_ENGLISH = `Object.assign(document.querySelector('app-language-field select'), { value: 'en' }).dispatchEvent(new Event('change'))`;
/** A read waits for the writes before it, which a reload could otherwise overtake. */
const AFTER_WRITES = `new Promise((done) => { indexedDB.open('guess-the-word').onsuccess = ({ target }) => { target.result.transaction('records').objectStore('records').count().onsuccess = () => done(true) } })`;
const button = (name) =>
  `[...document.querySelectorAll('button')].find((each) => each.textContent.trim() === '${name}')`;

/** A list whose word has a second of sound, written as the recorder writes it. */
function storeRecordedList() {
  const wav = writeWav(Float32Array.from({ length: SAMPLE_RATE }, (_, at) => Math.sin(at / 8) / 2));
  const sound = mediaIdOf(wav, 'wav');
  const entries = [{ word: 'said', hint: null, sound }];
  const records = JSON.stringify({
    [`media/${sound}`]: mediaFormat.write({
      savedAt: Date.now(),
      data: Buffer.from(wav).toString('base64'),
    }),
    'list/heard': listFormat.write({
      id: 'heard',
      name: 'Heard',
      savedAt: 1,
      language: 'en',
      entries,
    }),
  });
  return `new Promise((done) => { indexedDB.open('guess-the-word').onsuccess = ({ target }) => { const writing = target.result.transaction('records', 'readwrite'); for (const [key, value] of Object.entries(${records})) writing.objectStore('records').put(value, key); writing.oncomplete = () => done(true) } })`;
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`${name} plays a round and a recording, and makes a class link`, async ({ siteUrl }) => {
    test.slow();
    const browser = await start();
    const value = (expression) =>
      expect.poll(() => browser.ask(expression), { message: expression, timeout: 30_000 });
    try {
      await browser.open(`${siteUrl}#/play/classic`);
      await value(STATE).toBe('playing');
      await value('getComputedStyle(document.body).backgroundColor').toBe('rgb(250, 244, 232)');
      await browser.type('ea');
      await value(TRIED).toBe(2);
      await browser.ask(AFTER_WRITES);
      await browser.reload();
      await value(TRIED).toBe(2);
      for (const letter of 'ctwrnmousgbil') {
        if ((await browser.ask(STATE)) === 'playing') await browser.type(letter);
      }
      await value(STATE).toMatch(/won|lost/);

      await browser.ask(storeRecordedList());
      await browser.reload();
      await browser.ask(NOTE_SOUNDS);
      await browser.ask(`location.hash = '#/play/spelling?list=heard'`);
      await value('Math.round(window.sounds[0] * 10)').toBe(10);

      await browser.open(`${siteUrl}#/class/set`);
      await value(`!!document.querySelector('textarea')`).toBe(true);
      await browser.ask(`document.querySelector('textarea').focus()`);
      await browser.type('rabbit, it hops\nkitten, it purrs');
      await value(`document.querySelector('table')?.textContent`).toContain('it purrs');
      await browser.ask(CHOOSE_ENGLISH);
      await browser.ask(`${button('Make the link')}.focus()`);
      await browser.type('\n');
      await value(LINK).toContain(siteUrl);
      await value(
        `document.querySelector('app-qr-code svg')?.getBoundingClientRect().width`,
      ).toBeGreaterThan(100);

      await browser.open(await browser.ask(LINK));
      await value(`!!document.querySelector('app-link-page h1')`).toBe(true);
    } finally {
      await browser.close();
    }
  });
}

test('over plain HTTP a round is kept, and a link can be copied', async ({ siteUrl }) => {
  // Browsers trust 127.0.0.1 as they do HTTPS, but not another name for it.
  const args = ['--host-resolver-rules=MAP school.test 127.0.0.1', '--no-proxy-server'];
  const browser = await chromium.launch({ ...launchOptions, args });
  const baseURL = siteUrl.replace('127.0.0.1', 'school.test');
  const page = await browser.newPage({ baseURL });
  const faults = watchForFaults(page.context(), baseURL);

  await openGame(page, 'classic');
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await page.keyboard.press('e');
  await expect
    .poll(async () => (await readRecord(page, 'save/classic'))?.data.game.round.turns)
    .toHaveLength(1);
  await page.reload();
  await expectState(page, 'playing');
  expect(await page.evaluate(TRIED)).toBe(1);

  await page.goto('#/class/set');
  const words = page.getByLabel('Paste or type your words');
  await words.fill('rabbit, It hops\nkitten, It purrs');
  await expect(page.getByRole('table')).toContainText('It purrs');
  await page.evaluate(CHOOSE_ENGLISH);
  await page.getByRole('button', { name: 'Make the link' }).click();
  await page.getByRole('button', { name: /^Copy/ }).first().click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const link = await page.evaluate(LINK);
  await page.goto('../../homework/');
  await page.setContent('<input autofocus>');
  await page.getByRole('textbox').press('ControlOrMeta+V');
  await expect(page.getByRole('textbox')).toHaveValue(link);
  expect(faults).toEqual([]);
  await browser.close();
});

test.describe('a browser that is too old', () => {
  test.use({ locale: 'es-MX' });

  test('is told so, in its language', async ({ page, context, faults }) => {
    await offerCatalogues(context, { es: { 'page.tooOld': 'Este navegador es muy antiguo.' } });
    await page.addInitScript('delete Intl.Segmenter');
    await page.goto('#/play/classic');
    await expect(page.locator('body')).toHaveText('Este navegador es muy antiguo.', {
      useInnerText: true,
    });
    expect(faults.splice(0).filter((fault) => !fault.includes('Segmenter'))).toEqual([]);
  });
});
