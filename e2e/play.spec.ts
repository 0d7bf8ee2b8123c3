import { expectAccessible, SMALL_PHONE } from './support/accessibility';
import {
  expectState,
  key,
  lettersNotIn,
  lettersOf,
  lose,
  openGame,
  peekAnswer,
  table,
  tiles,
  typeLetters,
  win,
} from './support/game';
import { readRecord, writeRecords } from './support/storage';
import { expect, test } from './support/test';

const reveal = (page) =>
  page.getByRole('button', { name: /^(answer|Give up|Show the \w+)$/ }).click();

for (const variant of ['classic', 'word-list', 'movies']) {
  test(`${variant} plays to won, lost and revealed, with the next round one key away`, async ({
    page,
  }) => {
    await openGame(page, variant);
    await win(page, variant);
    await page.keyboard.press('Enter');
    await expectState(page, 'playing');
    await lose(page, variant);
    await reveal(page);
    await expectState(page, 'revealed');
    await page.getByRole('button', { name: 'Play again' }).click();
    await expectState(page, 'playing');
    await reveal(page);
    await expectState(page, 'revealed');
  });
}

for (const variant of ['classic', 'word-list', 'movies', 'evil', 'daily']) {
  test(`${variant} fits a small phone, is accessible and keeps its answer out of the page`, async ({
    page,
  }) => {
    const logged = [];
    page.on('console', (message) => logged.push(message.text()));
    // Always the same answer, since one such as "button" would be found in any markup.
    await page.addInitScript(() => (Math.random = () => 0.37));
    await page.clock.setFixedTime(new Date(2027, 0, 31));
    await page.setViewportSize(SMALL_PHONE);
    await openGame(page, variant);
    const answer = await peekAnswer(page, variant);
    await typeLetters(page, [lettersOf(answer)[0], lettersNotIn(answer)[0]]);

    await expect(page.locator('[data-word]')).toBeInViewport({ ratio: 1 });
    await expect(key(page, 'Z')).toBeInViewport({ ratio: 1 });
    const exposed = [await table(page).innerHTML(), page.url(), ...logged].join(' ');
    const whole = new RegExp(`\\b${answer.replace(/\W/g, '\\$&')}\\b`, 'i');
    expect(exposed).not.toMatch(whole);
    await expectAccessible(page);
    await reveal(page);
    await expectAccessible(page);
  });
}

test('the picker leads to each variant, and Back and bookmarks work', async ({ page }) => {
  await page.goto('');
  await expect(page.getByRole('list', { name: 'Games' }).getByRole('link')).toHaveCount(5);
  await expectAccessible(page);
  await page.getByRole('link', { name: /Movie titles/ }).click();
  await expect(page).toHaveURL(/\/school\/games\/#\/play\/movies$/);
  await expect(page).toHaveTitle('Movie titles · Guess the Word');
  await page.reload();
  await expectState(page, 'playing');
  await page.goBack();
  await expect(page.getByRole('list', { name: 'Games' })).toBeVisible();

  await page.goto('#/play/chess');
  await expect(page.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
  await expectAccessible(page);
});

test('classic has its exact board', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await openGame(page, 'classic');
  const word = page.getByRole('textbox', { name: 'Word' });
  const remaining = page.getByLabel('GUESSES REMAINING');
  const rows = [
    page.getByRole('heading', { name: 'GUESS THE WORD', exact: true }),
    word,
    remaining,
    key(page, 'A'),
    page.getByRole('button', { name: 'reset' }),
    page.getByRole('radio', { name: 'BEGINNER' }),
  ];
  const tops = await Promise.all(rows.map(async (row) => (await row.boundingBox()).y));
  expect(tops).toEqual(tops.toSorted((one, other) => one - other));
  for (const [field, size] of [
    [word, '24'],
    [remaining, '3'],
  ]) {
    await expect(field).toHaveAttribute('size', size);
    await expect(field).toHaveCSS('text-align', 'right');
    await expect(field).not.toBeEditable();
  }

  await win(page, 'classic');
  await expect(page.getByText('YOU WIN', { exact: true })).toHaveCSS('color', 'rgb(23, 71, 209)');
  await page.getByRole('button', { name: 'reset' }).click();
  await expect(page.getByText('YOU WIN')).toHaveCount(0);
  await expect(remaining).toHaveValue('9');

  const answer = await peekAnswer(page, 'classic');
  await lose(page, 'classic');
  await expect(page.getByText('YOU LOSE', { exact: true })).toHaveCSS('color', 'rgb(192, 28, 28)');
  await expect(word).toHaveValue('-'.repeat(answer.length));
  await reveal(page);
  await expect(word).toHaveValue(answer);
  await expect(page.getByText('YOU LOSE', { exact: true })).toBeVisible();
});

test('a level applies at once before a guess, and from the next reset after one', async ({
  page,
}) => {
  await openGame(page, 'classic');
  const remaining = page.getByLabel('GUESSES REMAINING');
  await page.getByRole('radio', { name: 'ADVANCED' }).check();
  await expect(remaining).toHaveValue('7');
  await page.keyboard.press('z');
  await page.getByRole('radio', { name: 'INTERMEDIATE' }).check();
  await expect(page.getByText('This applies from the next round.')).toBeVisible();
  await expect(remaining).toHaveValue('6');
  await page.getByRole('button', { name: 'reset' }).click();
  await expect(remaining).toHaveValue('8');
});

test('the big dictionary is fetched only when chosen, and is remembered', async ({ page }) => {
  let fetched = 0;
  page.on(
    'response',
    async (response) => (fetched = Math.max(fetched, (await response.body()).length)),
  );
  await openGame(page, 'classic');
  const largestBefore = fetched;
  await page.getByRole('checkbox', { name: /Big dictionary/ }).check();
  await expect.poll(() => fetched).toBeGreaterThan(largestBefore);
  await expect
    .poll(async () => (await readRecord(page, 'save/classic')).data.game.round.options)
    .toMatchObject({ 'big-dictionary': true });
  await page.reload();
  await expect(page.getByRole('checkbox', { name: /Big dictionary/ })).toBeChecked();
  expect(await peekAnswer(page, 'classic')).toMatch(/^[A-Z]{3,6}$/);
});

test('word-list takes a pack in another language, and whole words', async ({ page }) => {
  await openGame(page, 'word-list');
  await page.getByLabel('Pack').selectOption('spanish');
  await expect(key(page, 'Ñ')).toBeVisible();
  await expect
    .poll(async () => (await readRecord(page, 'save/word-list')).data.game.round.keys)
    .toContain('ñ');
  const answer = await peekAnswer(page, 'word-list');
  const field = page.getByRole('textbox', { name: 'Guess the whole word' });
  await field.pressSequentially('<b>no');
  await expect(page.locator('app-stage')).toContainText('6 of 6 lives left');
  await field.press('Enter');
  await expect(page.locator('app-stage')).toContainText('No, it is not “<b>no”.');
  await field.fill(answer.toUpperCase());
  await field.press('Enter');
  await expectState(page, 'won');
  await expect(page.locator('app-announcer [lang=es]').first()).toHaveText(/\p{Lu}/u);
});

test('movies pays for each place, and keeps a running total', async ({ page }) => {
  await openGame(page, 'movies');
  await page.getByLabel('Prize').selectOption('10');
  await expect
    .poll(async () => (await readRecord(page, 'save/movies')).data.game.round.options.prize)
    .toBe('10');
  await expect(page.getByText('Your prize is: $10')).toBeVisible();
  await page.getByRole('heading', { name: 'Movie titles' }).click();
  let total = 0;
  for (let round = 0; round < 2; round++) {
    const title = await peekAnswer(page, 'movies');
    await expect(tiles(page)).toHaveText(title.replace(/[a-z]/gi, '*'));
    await win(page, 'movies');
    const earned = title.match(/[a-z]/gi).length * 10;
    total += earned;
    await expect(page.locator('app-stage')).toContainText(`You Win! Prize = $${earned}`);
    await expect(page.locator('app-scores .total')).toHaveText(`$${total}`);
    await page.keyboard.press('Enter');
  }
});

test('evil is lost by poor play, and names a word that fits', async ({ page }) => {
  await openGame(page, 'evil');
  await typeLetters(page, 'zqxjkvwyfbgpmhducsnlrtoiae');
  await expectState(page, 'lost');
  const mask = await tiles(page).textContent();
  await reveal(page);
  await expect(tiles(page)).toHaveText(new RegExp(`^${mask.trim().replaceAll('_', '[a-z]')}$`));
});

test('a day of practice is not remembered in place of today', async ({ page }) => {
  await openGame(page, 'daily');
  await page.getByLabel('Practise another day').fill('2027-01-31');
  await expect(page.getByText('Practice with the word of 2027-01-31')).toBeVisible();
  await page.reload();
  await expect(page.getByText(/^The word of/)).toBeVisible();
});

test('choosing a pack puts a list of one’s own away', async ({ page }) => {
  await page.goto('');
  const list = {
    id: 'pets',
    name: 'Pets',
    savedAt: 1,
    language: 'ru',
    entries: [{ word: 'кот', hint: null }],
  };
  await writeRecords(page, { 'list/pets': { format: 'list', version: 1, data: list } });
  await page.goto('#/play/word-list?list=pets');
  await expect(key(page, 'Я')).toBeVisible();
  await page.getByLabel('Pack').selectOption('spanish');
  await expect(key(page, 'Ñ')).toBeVisible();
  await expect(page.getByLabel('Play with')).toHaveValue('');
});

test('daily is played once a day, and counts for the day it began', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 31, 23, 59));
  await openGame(page, 'daily');
  const answer = await peekAnswer(page, 'daily');
  await win(page, 'daily');
  await expect(page.locator('.share pre')).toContainText('2027-01-31');
  await expect(page.locator('.share pre')).not.toContainText(answer);
  await expectAccessible(page);
  await page.reload();
  await expectState(page, 'won');

  await page.clock.setFixedTime(new Date(2027, 1, 1, 23, 59));
  await page.reload();
  const next = await peekAnswer(page, 'daily');
  expect(next).not.toBe(answer);
  await page.clock.setFixedTime(new Date(2027, 1, 2, 0, 1));
  await win(page, 'daily');
  await expect(page.locator('.share pre')).toContainText('2027-02-01');
  await page.keyboard.press('Enter');
  await expectState(page, 'playing');
});

for (const name of ['Gallows', 'Melting snowman', 'Balloons']) {
  test(`${name} flinches as a whole, and animates nothing on the main thread`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.goto('#/settings');
    await page.getByRole('radio', { name }).check();
    await openGame(page, 'classic');
    await page.locator('app-stage svg').waitFor();
    const moved = await page.locator('app-stage').evaluateHandle((stage) => {
      const names = [];
      for (const type of ['animationstart', 'transitionrun']) {
        stage.addEventListener(type, ({ target }) => names.push(target.localName));
      }
      return names;
    });
    await typeLetters(page, lettersNotIn(await peekAnswer(page, 'classic'))[0]);
    await expect.poll(() => moved.jsonValue()).toEqual(['app-picture']);
  });
}
