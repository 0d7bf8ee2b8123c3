import { readFileSync } from 'node:fs';
import { Game, seededRandom } from 'guess-the-word/engine';
import { writeChallenge } from 'guess-the-word/records';
import { builtInVariants } from 'guess-the-word/variants';
import { expectAccessible } from './support/accessibility';
import {
  addCodes,
  button,
  currentWord,
  expectRunSaved,
  goOn,
  heading,
  linkTo,
  openAs,
  PETS,
  playRounds,
  resultCode,
  signIn,
} from './support/class';
import { expectState, key, tiles } from './support/game';
import { writeRecords } from './support/storage';
import { deafTab } from './support/tabs';
import { expect, test } from './support/test';

test('a reload keeps the place, and practice leaves the result as it was', async ({ page }) => {
  await openAs(page, linkTo(PETS));
  const missed = ['dog', 'cat'];
  const played = await playRounds(page, PETS, 1, missed);
  const second = await currentWord(page, PETS);
  await page.keyboard.press('z');
  await expectRunSaved(page, 'class', 1, 1);
  await page.reload();
  expect(await currentWord(page, PETS)).toBe(second);
  await expect(page.getByText('Word 2 of 3')).toBeVisible();
  await expect(key(page, 'Z')).toHaveText(/miss/);
  await expectAccessible(page);
  played.push(...(await playRounds(page, PETS, 2, missed)));
  expect(played.sort()).toEqual(['cat', 'dog', 'mouse']);

  await expect(page.getByRole('group', { name: 'You guessed 1 of 3' })).toBeFocused();
  const code = await resultCode(page);
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByLabel('Result code')).toHaveValue(code);

  await button(page, 'Practise the ones I missed').click();
  const practised = await playRounds(page, PETS, 1);
  await expectRunSaved(page, 'practice', 1);
  await page.reload();
  await expect(page.getByText('Practice 2 of 2')).toBeVisible();
  practised.push(...(await playRounds(page, PETS, 1)));
  expect(practised.sort()).toEqual(['cat', 'dog']);
  await expect(page.getByText('In practice you got 2 of 2')).toBeVisible();
  await expect(page.getByLabel('Result code')).toHaveValue(code);

  await button(page, 'Practise the ones I missed').click();
  await expect(page.getByText('Practice 1 of 2')).toBeVisible();
  await button(page, 'Back to my result').click();
  await expect(page.getByLabel('Result code')).toHaveValue(code);
});

test('each child on a shared tablet has their own game, and keeps their code', async ({
  context,
}) => {
  const page = await deafTab(context);
  const link = linkTo(PETS);
  await openAs(page, link, 'Ana');
  await page.keyboard.press('z');

  // Scanning the code again opens a second tab, here with a full stop after the link.
  const second = await context.newPage();
  await second.goto(`#/class/play/${link}.`);
  await expect(heading(second, 'Who is playing?')).toBeVisible();
  await expectAccessible(second);
  await button(second, 'Ana').click();
  await expect(key(second, 'Z')).toHaveText(/miss/);
  await second.getByRole('textbox', { name: /^Guess the whole/ }).fill('hamster');
  await second.keyboard.press('Enter');
  await playRounds(second, PETS, 3);
  const code = await resultCode(second);
  await page.keyboard.press('q');
  await page.reload();
  expect(await resultCode(page)).toBe(code);
  await second.close();

  await button(page, 'Next pupil').click();
  await signIn(page, 'ana');
  await button(page, 'I am another ana').click();
  await expect(page.getByText('Word 1 of 3')).toBeVisible();
  await playRounds(page, PETS, 1);
  await page.goto('#/class/mine');
  await page.getByRole('button', { name: 'ana (2)', exact: true }).click();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText(/Pets.*1 of 3 played/);
  await page.getByRole('link', { name: 'Not ana (2)?' }).click();
  await page.getByRole('button', { name: 'Ana', exact: true }).click();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText(
    /3 of 3\s*Not handed in yet/,
  );
  await expectAccessible(page);

  await page.getByText('My name on this device').click();
  await button(page, 'Remove me').click();
  await expect(button(page, 'Bring back')).toBeVisible();
  await page.reload();
  await button(page, 'Bring back').click();
  await page.getByRole('link', { name: 'Pets' }).click();
  expect(await resultCode(page)).toBe(code);

  await page.goto(`#/class/results/${link}`);
  await addCodes(page, code);
  await expect(page.getByRole('row', { name: 'Ana' })).toContainText('hamster');
});

test('a link of the first release goes on with its saved run, for one child', async ({ page }) => {
  const { classLink } = JSON.parse(readFileSync('projects/records/fixtures/links-1.json', 'utf8'));
  const game = new Game({
    variant: builtInVariants.find(({ id }) => id === 'word-list')!,
    words: classLink.value,
    settings: { eachWordOnce: true, lives: 8, strictAccents: true, hintOnRequest: true },
    random: seededRandom(1),
    now: () => new Date(),
  });
  game.start();
  game.play({ kind: 'letter', letter: 'z' });
  await page.goto(`#/class/play/${classLink.text}`);
  const data = { savedAt: 1, listId: null, game: game.saved };
  await writeRecords(page, { 'save/class/my29fw': { format: 'save', version: 1, data } });
  await signIn(page, 'Zoë');
  await button(page, 'Yes, go on').click();
  await expect(key(page, 'Z')).toHaveText(/miss/);
  await openAs(page, classLink.text, 'Ben');
  await expect(key(page, 'Z')).not.toHaveText(/miss/);
});

test('a link that cannot be played says why', async ({ page }) => {
  const link = linkTo(PETS);
  const challenge = { word: 'cat', hint: null, language: 'en', from: 'Ana', to: '' };
  const otherKind = writeChallenge({ ...challenge, score: [0, 0] }) as { text: string };
  for (const [path, message] of [
    [`play/${link.slice(0, -9)}`, 'cut short or damaged'],
    [`play/${linkTo(PETS, { variant: 'vowels' })}`, 'needs the game “vowels”'],
    ['play/', 'cut short or damaged'],
    [`play/${otherKind.text}`, 'not a class link'],
    ['hand-in/GTW-abc', 'cut short or damaged'],
    [`results/${link.slice(3)}`, 'cut short or damaged'],
    [`projector/${linkTo(PETS, { variant: 'daily' })}`, 'needs the game “daily”'],
  ]) {
    await page.goto(`#/class/${path}`);
    await expect(page.getByRole('alert')).toContainText(message!);
  }
  await expectAccessible(page);
});

test('a link opens with the punctuation that a message put after it', async ({ page }) => {
  for (const after of ['.', ')', '),', '%3E', '/']) {
    await page.goto('about:blank');
    await page.goto(`#/class/play/${linkTo(PETS)}${after}`);
    await expect(heading(page, 'Who is playing?')).toBeVisible();
  }
});

test('a Hebrew list runs from right to left', async ({ page }) => {
  await openAs(page, linkTo({ ברכה: 'שלום' }, { language: 'he', name: 'מילים' }));
  await key(page, 'ש').click();
  const slots = tiles(page).locator('.slot');
  await expect(slots.first()).toHaveText('ש');
  const [first, last] = [await slots.first().boundingBox(), await slots.last().boundingBox()];
  expect(first!.x).toBeGreaterThan(last!.x);
  for (const letter of 'לומ') await key(page, letter).click();
  await page.keyboard.press('Enter');
  await expect(heading(page, 'You guessed 1 of 1')).toBeVisible();
  await expectAccessible(page);
});

test('markup in a list or a name stays text', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const answers = { [markup]: '<u>under</u>' };
  const link = linkTo(answers, { name: markup });
  const injected = page.locator('main img, main u');

  await openAs(page, link, markup);
  await expect(page.locator('h1')).toHaveText(markup);
  await expect(page.locator('app-hint')).toContainText(markup);
  await playRounds(page, answers, 1, ['<u>under</u>']);
  const code = await resultCode(page);
  await expect(injected).toHaveCount(0);

  await page.goto(`#/class/results/${link}`);
  await addCodes(page, code);
  await expect(page.getByRole('rowheader', { name: markup })).toBeVisible();
  await expect(page.getByRole('columnheader', { name: '<u>under</u>' })).toBeVisible();
  await expect(injected).toHaveCount(0);
  await expectAccessible(page);
});

test('in Spelling the teacher sees what was written, and a word with no clue is played too', async ({
  page,
}) => {
  const entries = [
    { word: 'friend', hint: 'A pal' },
    { word: 'clueless', hint: null },
  ];
  const link = linkTo({}, { variant: 'spelling', entries });
  await openAs(page, link);
  for (const place of [1, 2]) {
    await expect(page.getByText(`Word ${place} of 2`)).toBeVisible();
    await expectState(page, 'playing');
    const tries = (await page.getByText('A pal').isVisible()) ? ['freind', 'friend'] : ['clueless'];
    for (const written of tries) {
      await page.locator('[data-answer]').fill(written);
      await page.keyboard.press('Enter');
    }
    await goOn(page);
  }
  const code = await resultCode(page);

  await page.goto(`#/class/results/${link}`);
  await addCodes(page, code);
  await expect(page.getByRole('row', { name: 'Ana' })).toContainText(
    /2 of 2.*1 first time.*freind/,
  );
  await expect(page.getByText('Written as freind (1)')).toBeVisible();
});
