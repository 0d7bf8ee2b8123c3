// A week of spelling on a server: recordings, practice, a test and the report.
import { createList } from './fixtures/word-files';
import { expectAccessible } from './support/accessibility';
import { launchOptions } from './support/browser';
import { addClass, button, expectRows, goOn, heading, link } from './support/class';
import { expectState, key, tiles } from './support/game';
import { keepPhrase, LAPTOP, test } from './support/live';
import { listenForSounds, soundsPlayed } from './support/sounds';
import { expect } from './support/test';

const WORDS = { 'Spoke aloud': 'said', 'A pal': 'friend', 'Two fours': 'eight' };
const TABLET = { viewport: { width: 820, height: 1100 }, hasTouch: true };
const args = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
test.use({ launchOptions: { ...launchOptions, args } });

/** By taps alone, to the end of the day's practice. */
async function practise(page) {
  await link(page, 'Practise').click();
  const [meeting, round] = [page.locator('app-meeting'), page.locator('[data-state=playing]')];
  for (const done = page.locator('.star'); ;) {
    await expect(meeting.or(round).or(done)).toBeVisible();
    if (await done.isVisible())
      return page.getByRole('link', { name: 'My class work' }).press('Enter');
    if (await meeting.isVisible()) {
      const met = await meeting.elementHandle();
      await meeting.getByRole('button', { name: 'Next' }).press('Enter');
      await met.waitForElementState('hidden');
      continue;
    }
    await expect(tiles(page)).toBeVisible();
    const length = await tiles(page).locator('.slot').count();
    const word = Object.values(WORDS).find((one) => one.length === length);
    const isSpelled = await heading(page, 'Spell it').isVisible();
    if (isSpelled) await expect(button(page, 'Check')).toBeVisible();
    for (const letter of word) await key(page, isSpelled ? letter : letter.toUpperCase()).tap();
    if (isSpelled) await button(page, 'Check').tap();
    await expectState(page, 'won');
    await goOn(page);
  }
}

async function write(page, number, text) {
  if (number > 1) await expect(button(page, 'The next word')).toBeEnabled();
  if (number > 1) await button(page, 'The next word').press('Enter');
  await page.getByRole('textbox', { name: `Word ${number}` }).fill(text);
}

async function handIn(page) {
  await button(page, 'Hand it in').press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Hand it in' }).click();
  await expect(page.getByText('Your test is handed in.')).toBeVisible();
}

test('recorded words are practised for four days, tested, and reported', async ({
  device,
  served,
}) => {
  test.setTimeout(300_000);
  const teacher = await device(LAPTOP);
  const [ana, ben, cy] = [await device(), await device(TABLET), await device()];
  const everyone = [teacher, ana, ben, cy];

  async function nextDay() {
    for (const page of everyone) await page.goto('about:blank');
    await served.kill();
    served.daysLater++;
    await served.start();
    const now = Date.now() + served.daysLater * 86_400_000;
    for (const page of everyone) await page.clock.setSystemTime(now);
  }

  async function startSetting(activity) {
    await teacher.goto('#/class');
    await link(teacher, 'Set work for 2A').click();
    await teacher.getByRole('combobox', { name: 'List' }).selectOption('Week 1');
    await teacher.getByLabel(activity, { exact: true }).check();
  }

  await test.step('the teacher records three words', async () => {
    const rows = Object.entries(WORDS).map(([hint, word]) => `${word}\t${hint}`);
    await createList(teacher, 'Week 1', rows.join('\n'));
    await button(teacher, 'Record the words').click();
    await button(teacher, 'Start recording').click();
    for (const word of Object.values(WORDS)) {
      await expect(teacher.locator('app-recorder')).toContainText(new RegExp(`Speak now.*${word}`));
      // The fake microphone beeps twice a second.
      await teacher.waitForTimeout(1300);
      await teacher.locator('app-recorder .primary').click();
    }
    await expect(teacher.getByText('That was the last one.')).toBeVisible();
    await expectAccessible(teacher);
    await teacher.keyboard.press('Escape');
    await expect(heading(teacher, '3 of 3 recorded')).toBeVisible();
  });

  await addClass(teacher, '2A', 'Ana\nBen\nCy');
  await keepPhrase(teacher);
  await link(teacher, 'Cards').click();
  for (const [page, name] of [
    [ana, 'Ana'],
    [ben, 'Ben'],
    [cy, 'Cy'],
  ]) {
    const card = await teacher.getByRole('article', { name }).locator('.code').innerText();
    await listenForSounds(page);
    await page.goto(`#/card/${card}`);
    await expect(heading(page, `Hello, ${name}!`)).toBeVisible();
  }

  await test.step('Ben gets a typeface and a tint, which follow his card', async () => {
    await link(teacher, 'Pupils').click();
    await teacher.getByRole('button', { name: /Ben/ }).first().click();
    await teacher.getByLabel('A typeface for early readers').check();
    await teacher.getByLabel('A tinted background').check();
    await expectAccessible(teacher);
    await expect(ben.locator('h1')).toHaveCSS('font-family', /Andika/);
    await expect(ana.locator('h1')).not.toHaveCSS('font-family', /Andika/);
    await teacher.keyboard.press('Escape');
  });

  await startSetting('Practise');
  await expectAccessible(teacher);
  await button(teacher, 'Set the practice').click();
  await expect(link(ana, 'Practise')).toBeVisible();
  await expectAccessible(ana);
  for (let day = 0; day < 4; day++) {
    await test.step(`practice, day ${day + 1}`, async () => {
      for (const page of [ana, ben]) {
        await page.goto('#/me');
        await practise(page);
        await expect(page.getByText('All done for today!')).toBeVisible();
      }
      if (day === 0) expect(await soundsPlayed(ana)).not.toEqual([]);
      if (day === 3) await expectAccessible(ben);
      await nextDay();
    });
  }

  await test.step('the test in the room', async () => {
    await startSetting('Take a test');
    await teacher.getByLabel('In the room').check();
    await button(teacher, 'Set the test').click();
    await expect(button(teacher, 'First word')).toBeVisible();
    for (const page of [ana, ben]) {
      await page.goto('#/me');
      await link(page, 'Join').click();
      await expect(page.getByText('Your teacher will read out the first word.')).toBeVisible();
    }
    for (const [at, word] of Object.values(WORDS).entries()) {
      await teacher.getByRole('button', { name: /^(First|Next) word/ }).press('Enter');
      await expect(teacher.getByText(`Word ${at + 1} of 3`)).toBeVisible();
      await expect(teacher.locator('body')).not.toContainText(word);
      await write(ana, at + 1, word);
      await write(ben, at + 1, ['sed', 'freind', 'eight'][at]);
    }
    await teacher.getByLabel('Show my script').check();
    await expect(teacher.locator('.script')).toContainText('eight');
    for (const page of [teacher, ana, ben]) await expectAccessible(page);
    await handIn(ana);
    await button(teacher, 'End the test').click();
    await teacher.getByRole('dialog').getByRole('button', { name: 'End the test' }).click();
    await expect(ben.getByText('Your test is handed in.')).toBeVisible();
  });

  await test.step('Cy, who was away, hears the recordings at home', async () => {
    await cy.goto('#/me');
    await link(cy, 'Start').click();
    await expect.poll(() => soundsPlayed(cy)).toHaveLength(2);
    await write(cy, 1, 'said');
    await write(cy, 2, 'a');
    for (const name of ['’', '-', 'space', 'b'])
      await cy.getByRole('button', { name, exact: true }).press('Enter');
    await expect(cy.getByRole('textbox')).toHaveValue('a’- b');
    await cy.getByRole('textbox').fill('frend');
    await expectAccessible(cy);
    await cy.reload();
    await cy.getByRole('textbox', { name: 'Word 3' }).fill('eight');
    await handIn(cy);
  });

  await link(teacher, 'Results').click();
  await expectRows(teacher, [/Ana\s+3 of 3/, /Ben\s+1 of 3/, /Cy\s+2 of 3/]);
  await expectAccessible(teacher);
  await button(teacher, 'Give the marks back').click();
  await teacher.getByRole('dialog').getByRole('button').last().click();
  await expect(heading(ben, '1 of 3')).toBeVisible();
  await expectAccessible(ben);

  await teacher.goto('#/class');
  await link(teacher, 'Markbook').click();
  await teacher.evaluate('window.print = () => (window.hasPrinted = true); 0');
  await link(teacher, 'Print a page for each pupil').click();
  await expect.poll(() => teacher.evaluate('window.hasPrinted')).toBe(true);
  await expectAccessible(teacher);
  await teacher.emulateMedia({ media: 'print' });
  for (const [name, days, score, wrote] of [
    ['Ana', 4, '3 of 3', []],
    ['Ben', 4, '1 of 3', ['sed', 'freind']],
    ['Cy', 0, '2 of 3', ['frend']],
  ]) {
    const report = teacher.getByRole('article', { name });
    const [practice, tests] = [report.locator('table').first(), report.locator('table').last()];
    await expect(practice.locator('td').nth(1)).toHaveText(String(days));
    await expect(tests).toContainText(score);
    for (const text of wrote) await expect(report.getByRole('list')).toContainText(text);
  }
  const pdf = (await teacher.pdf()).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3);
});
