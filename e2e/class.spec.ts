import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readClassLink } from 'guess-the-word/records';
import { expectAccessible, SMALL_PHONE } from './support/accessibility';
import {
  addCodes,
  assignPasted,
  button,
  currentWord,
  exported,
  goOn,
  heading,
  openAs,
  PETS,
  playRounds,
  pupilLink,
  resultCode,
  scan,
  signIn,
} from './support/class';
import { expectState, key } from './support/game';
import { expect, test, watchForFaults } from './support/test';

const SPANISH = { boy: 'niño', tree: 'árbol', 'good morning': 'buenos días' };
const KEYS = { niño: 'NIÑO', árbol: 'ARBOL', 'buenos días': 'BUENOSDIA' };

test('from a pasted Spanish list to the table of results', async ({ page, browser, siteUrl }) => {
  await page.goto('#/class/set');
  await page.getByLabel('Paste or type your words').fill('niño');
  await page.reload();
  await page.getByRole('link', { name: 'My classes' }).click();
  await expect(heading(page, 'Play with a class')).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByLabel('Paste or type your words')).toHaveValue('niño');
  const link = await assignPasted(page, SPANISH, 'Unidad 1', 'es');
  await expect(heading(page, 'Share the link')).toBeVisible();
  await expectAccessible(page);

  const phone = await browser.newContext({ viewport: SMALL_PHONE, isMobile: true, hasTouch: true });
  const faults = watchForFaults(phone, siteUrl);
  const pupil = await phone.newPage();
  await pupil.addInitScript(() => {
    navigator.share = async (data) => void sessionStorage.setItem('shared', data!.url!);
  });
  await openAs(pupil, link, 'Inés');
  for (const place of [1, 2]) {
    const word = (await currentWord(pupil, SPANISH)) as keyof typeof KEYS;
    await expect(pupil.getByText(`Word ${place} of 3`)).toBeVisible();
    await expect(key(pupil, 'Z')).toBeInViewport({ ratio: 1 });
    expect((await pupil.content()) + decodeURI(pupil.url())).not.toContain(word);
    expect(await pupil.locator('body').ariaSnapshot()).not.toMatch(/gallows|hang/i);
    for (const letter of `X${KEYS[word]}`) await key(pupil, letter).tap();
    await expectState(pupil, 'won');
    await goOn(pupil);
  }
  const [missed] = await playRounds(pupil, SPANISH, 1, Object.values(SPANISH));
  await expect(heading(pupil, 'You guessed 2 of 3')).toBeVisible();
  await button(pupil, 'Hand it in').tap();
  await expect(pupil.getByLabel('I have handed it in')).toBeChecked();
  const handedIn = await pupil.evaluate(() => sessionStorage.getItem('shared'));
  const code = await resultCode(pupil);
  await phone.close();
  expect(faults).toEqual([]);

  await page.getByRole('link', { name: 'Results', exact: true }).click();
  await addCodes(page, `Inés: here is mine ${handedIn}!\nInés: again, in case ${code}`);
  await expect(page.getByText('1 repeated code counted once.')).toBeVisible();
  const words = Object.values(SPANISH);
  await expect(page.getByRole('columnheader')).toHaveText(['Pupil', 'Right', ...words]);
  await expect(page.getByRole('row', { name: 'Inés' }).getByRole('cell')).toHaveText([
    '2 of 3',
    ...words.map((word) => (word === missed ? /missed/ : /1 mistake/)),
    'Remove',
  ]);
  await expect(page.getByText('Codes are not cheat-proof')).toBeVisible();
  const marks = words.map((word) => (word === missed ? '"missed"' : 1));
  expect(String(await exported(page, 'Export CSV'))).toContain(
    `"Inés",1,"finished",2,3,${marks},\r\n`,
  );
});

test('the QR code of thirty words holds the link: dark, enlarged and printed', async ({ page }) => {
  await page.goto('#/class/set');
  await expect(heading(page, 'Set work')).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('combobox', { name: 'List' }).selectOption('Spanish starter');
  await button(page, 'Make the link').dblclick();
  const link = await pupilLink(page).inputValue();
  expect(await scan(page.getByRole('img', { name: 'QR code' }))).toBe(link);

  await button(page, 'Enlarge').click();
  expect(await scan(page.getByRole('dialog'))).toBe(link);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Enlarge')).toBeFocused();

  await page.getByRole('link', { name: 'Worksheet' }).click();
  await expect(page.getByRole('article').getByRole('listitem')).toHaveCount(2 * 30);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'QR sheet' }).click();
  await page.emulateMedia({ media: 'print' });
  expect(await scan(page.getByRole('img', { name: 'QR code' }))).toBe(link);
  await expect(page.getByRole('link').or(page.getByRole('button'))).toHaveCount(0);

  await page.emulateMedia({ media: 'screen' });
  await page.goto('#/class');
  await expect(page.getByRole('link', { name: 'Spanish starter' })).toHaveCount(1);
});

test('a list too long for a QR code says so, and its link works', async ({ page }) => {
  const rows = Array.from({ length: 900 }, (_, row) => [
    `h${row}`,
    `w${Math.imul(row, 0x9e3779b1) >>> 0}`,
  ]);
  await page.goto('#/class/set');
  const link = await assignPasted(page, Object.fromEntries(rows), 'Long');
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  await expect(page.getByRole('img', { name: 'QR code' })).toHaveCount(0);
  await openAs(page, link);
  await expect(page.getByText('Word 1 of 900')).toBeVisible();
});

test('the settings reach the pupil, and outlast an edit of the list, as results do', async ({
  page,
}) => {
  await page.goto('#/class/set');
  await assignPasted(page, { mother: 'mamá' }, 'Familia');
  const share = page.url();
  await page.getByRole('link', { name: 'Change' }).click();
  const settings = page.getByRole('region', { name: 'Activity' });
  await settings.getByText('More settings').click();
  await settings.getByLabel('Game').selectOption('Classic');
  await settings.getByLabel('Level').selectOption('advanced');
  await settings.getByLabel('Lives').selectOption({ label: '4' });
  await settings.getByLabel('Language').selectOption('es');
  await settings.getByLabel('Picture').selectOption('balloons');
  await settings.getByLabel('Strict accents').check();
  await button(page, 'Save the changes').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await page.goto(share);
  const shared = async () => readClassLink((await pupilLink(page).inputValue()).split('/').at(-1)!);
  await expect.poll(shared).toMatchObject({ value: { strictAccents: true, picture: 'balloons' } });
  await page.reload();
  await page.getByRole('link', { name: 'Try it as a pupil' }).click();
  await signIn(page, 'Ana');

  await expect(page.getByRole('img', { name: /Balloons.*4/ })).toBeVisible();
  await expect(page.getByRole('radio')).toHaveCount(0);
  await key(page, 'A').click();
  await expect(page.getByRole('textbox', { name: 'Word' })).toHaveValue('-a--');
  // A board's own way to a new round must not give the word up unasked, even when tapped twice.
  await button(page, 'reset').dblclick();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectState(page, 'playing');
  await page.keyboard.press('Escape');
  for (const letter of 'MÁ') await key(page, letter).click();
  await goOn(page);
  const code = await resultCode(page);

  await page.goto('#/lists');
  await page.getByRole('link', { name: 'Familia' }).first().click();
  await page.getByRole('textbox', { name: 'Word', exact: true }).fill('papá');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Added “papá”')).toBeVisible();
  await page.goto(share.replace(/share$/, 'change'));
  await button(page, 'Use the new words').click();
  await button(page, 'Save the changes').click();
  await expect(page.getByText('2 words')).toBeVisible();
  await page.getByRole('link', { name: 'Results', exact: true }).click();
  await addCodes(page, code);
  await expect(page.getByRole('row', { name: 'Ana' })).toContainText('1 of 1');

  await page.goto('#/class/set');
  await page.getByRole('combobox', { name: 'List' }).selectOption('Familia');
  await expect(settings.getByLabel('Level')).toHaveValue('advanced');
  await expect(settings.getByLabel('Strict accents')).toBeChecked();
});

test('the snippet plays in another site’s frame, with storage blocked', async ({
  page,
  siteUrl,
}) => {
  await page.goto('#/class/set');
  await assignPasted(page, { 'It barks': PETS['It barks']! }, '"Pets" <b>');
  await page.getByText('Put it in another site').click();
  const snippet = await page.getByLabel('HTML for your class page').inputValue();

  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, { get: refuse });
    }
  });
  const school = createServer((_, response) => {
    response.writeHead(200, { 'Content-Type': 'text/html' });
    response.end(`<link rel="icon" href="data:,">${snippet}`);
  });
  await once(school.listen(0, new URL(siteUrl).hostname), 'listening');
  try {
    await page.goto(
      `http://${new URL(siteUrl).hostname}:${(school.address() as AddressInfo).port}/`,
    );
    const frame = page.getByTitle('"Pets" <b>').contentFrame();
    await signIn(frame, 'Ana');
    for (const letter of 'DOG')
      await frame.getByRole('button', { name: letter, exact: true }).click();
    await frame.getByRole('button', { name: 'See my result' }).click();
    await frame.getByRole('button', { name: 'Hand it in' }).click();
    await expect(frame.getByText('The link is copied')).toBeVisible();
    await frame.getByRole('link', { name: 'My assignments' }).click();
    await expect(frame.getByRole('listitem')).toContainText('Handed in');
  } finally {
    school.close();
    school.closeAllConnections();
  }
});
