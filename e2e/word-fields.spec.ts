// All that a word can carry, in each place where a browser plays it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { mediaIdOf } from 'guess-the-word/records';
import { addClass, button, exported, link } from './support/class';
import { expectState, giveUp, tiles } from './support/game';
import { keepPhrase, LAPTOP, signInAsTeacher, test as onServer } from './support/live';
import { serveSite } from './support/site';
import { listenForSounds, soundsPlayed } from './support/sounds';
import { writeRecords } from './support/storage';
import { expect, test } from './support/test';

/** A quarter of a second of silence: 8,000 samples a second, of one byte. */
const WAV = Buffer.concat([
  Buffer.from(
    '52494646f407000057415645666d74201000000001000100401f0000401f00000100080064617461d0070000',
    'hex',
  ),
  Buffer.alloc(2000, 128),
]);
const PHOTO = readFileSync('public/icons/icon-192.png');
const [sound, photo] = [mediaIdOf(WAV, 'wav'), mediaIdOf(PHOTO, 'jpg')];
const entry = { word: 'Sofa / Couch', hint: 'диван', example: 'Das Sofa ist weich.', sound, photo };
const list = {
  id: 'home',
  name: 'Home',
  savedAt: 1,
  language: 'de',
  hintLanguage: 'uk',
  entries: [entry],
};

async function storeList(page) {
  await listenForSounds(page);
  await page.goto('#/lists');
  const file = (bytes) => ({
    format: 'media',
    version: 1,
    data: { data: bytes.toString('base64'), savedAt: 1 },
  });
  await writeRecords(page, {
    'list/home': { format: 'list', version: 3, data: list },
    [`media/${sound}`]: file(WAV),
    [`media/${photo}`]: file(PHOTO),
  });
  await page.reload();
}

const expectPhoto = (page) =>
  expect(page.locator('app-photo canvas')).toHaveAttribute('width', '192');

/** Without the gaps between tiles. */
const shownIn = async (page) => (await page.getByRole('main').innerText()).replace(/\s/g, '');

async function expectRecording(page) {
  await button(page, 'Hear the word').first().click();
  await expect.poll(() => soundsPlayed(page)).toContain(0.25);
}

async function expectWholeRound(page, end = giveUp) {
  await expectState(page, 'playing');
  await expectPhoto(page);
  expect(await shownIn(page)).not.toMatch(/sofa|couch/i);
  await end(page);
  await expectRecording(page);
}

test.describe('on a static site', () => {
  test.beforeEach(({ page }) => storeList(page));

  for (const game of [
    'classic',
    'word-list',
    'movies',
    'daily',
    'wheel',
    'spelling',
    'letter-grid',
  ]) {
    test(`${game} shows the photo, and plays the recording`, async ({ page }) => {
      await page.goto(`#/play/${game}?list=home`);
      await expectWholeRound(
        page,
        game === 'classic' ? () => button(page, 'answer').click() : giveUp,
      );
    });
  }

  test('Learn shows each clue, and takes the other form', async ({ page }) => {
    await page.goto('#/lists/home');
    await button(page, 'Learn these words').click();
    await page.getByRole('link', { name: 'Start' }).click();
    await expect(page.locator('app-meeting')).toContainText(/Sofa . Couch.*диван.*weich/);
    await expectPhoto(page);
    await expectRecording(page);
    await button(page, 'Next').click();
    await expectState(page, 'playing');
    await expectPhoto(page);
    await page.getByRole('textbox', { name: /^Guess the whole/ }).fill('Couch');
    await page.keyboard.press('Enter');
    await expectState(page, 'won');
  });

  async function setWork(page, direction) {
    await page.goto('#/class/set?list=home');
    await page.getByLabel('Direction').selectOption({ index: direction });
    await button(page, 'Make the link').click();
    await expect(page.getByText('leaves out their recordings and photos')).toBeVisible();
  }

  test('the projector has what the teacher’s device has', async ({ page }) => {
    await setWork(page, 0);
    await link(page, 'Play on the projector').click();
    await expectPhoto(page);
    await page.reload();
    await expectWholeRound(page);
  });

  test('a package for a learning platform carries its own copies', async ({ page, browser }, {
    outputDir,
  }) => {
    await setWork(page, 0);
    const files = unzipSync(await exported(page, 'Download for a learning platform'));
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(outputDir, path)), { recursive: true });
      writeFileSync(join(outputDir, path), bytes);
    }
    const [course, pupil] = [await serveSite(outputDir), await browser.newPage()];
    await listenForSounds(pupil);
    await pupil.addInitScript(
      `window.API = new Proxy({}, { get: (_, name) => () => name === 'LMSGetValue' ? '' : 'true' })`,
    );
    await pupil.goto(`${course.url}index.html`);
    await expectWholeRound(pupil);
    await pupil.close();
    course.close();
  });

  test.describe('offline', () => {
    test.use({ serviceWorkers: 'allow' });

    test('a game has them too', async ({ page, context }) => {
      await page.goto('');
      await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 60_000 });
      await context.setOffline(true);
      await page.goto('#/play/word-list?list=home');
      await page.reload();
      await expectWholeRound(page);
    });
  });

  test('in reverse, the projector and the worksheet ask for the translation', async ({ page }) => {
    await setWork(page, 1);
    await link(page, 'Worksheet').click();
    await expectPhoto(page);
    await expect(page.locator('.box')).toHaveCount(5);
    await expect(page.locator('.key')).toHaveText('диван');
    await page.goBack();
    await link(page, 'Play on the projector').click();
    await expect(tiles(page).locator('.slot')).toHaveCount(5);
  });
});

onServer(
  'a server takes them to a pupil, a wall and the teacher’s other computer',
  async ({ device }) => {
    const [teacher, other, ana] = [await device(LAPTOP), await device(LAPTOP), await device()];
    for (const page of [other, ana]) await listenForSounds(page);
    await storeList(teacher);
    await addClass(teacher, '2A', 'Ana');
    await signInAsTeacher(other, await keepPhrase(teacher));
    await link(teacher, 'Cards').click();
    await ana.goto(`#/card/${await teacher.locator('article .code').innerText()}`);
    async function startSetting() {
      await teacher.goto('#/class');
      await link(teacher, 'Set work for 2A').click();
      await teacher.getByRole('combobox', { name: 'List' }).selectOption('Home');
    }

    await startSetting();
    await button(teacher, 'Set the homework').click();
    await link(ana, 'Start').click();
    await expectWholeRound(ana);

    await expect(link(teacher, 'Play on the projector')).toBeVisible();
    await other.goto(teacher.url());
    await link(other, 'Play on the projector').click();
    await expectWholeRound(other);

    await startSetting();
    await teacher.getByLabel('Live room').check();
    await button(teacher, 'Open the room').click();
    await ana.goto('#/me');
    await link(ana, 'Join').click();
    await button(teacher, 'Start').click();
    for (const page of [teacher, ana]) await expectPhoto(page);
    expect(await shownIn(teacher)).not.toMatch(/sofa|couch/i);
    await giveUp(ana);
    await expect.poll(() => shownIn(teacher)).toMatch(/sofa.couch/i);
    await expectRecording(teacher);
  },
);
