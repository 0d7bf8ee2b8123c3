import { expectAccessible, SMALL_PHONE } from './support/accessibility';
import {
  expectSaved,
  expectState,
  giveUp,
  key,
  lettersNotIn,
  lettersOf,
  lose,
  openGame,
  openPanel,
  peekAnswer,
  table,
  tiles,
  typeLetters,
  win,
} from './support/game';
import { readRecord, writeList } from './support/storage';
import { expect, test } from './support/test';

const reveal = (page, variant = 'classic') =>
  variant === 'classic' ? page.getByRole('button', { name: 'answer' }).click() : giveUp(page);

for (const variant of ['classic', 'word-list', 'movies']) {
  test(`${variant} plays to won, lost and revealed, with the next round one key away`, async ({
    page,
  }) => {
    await openGame(page, variant);
    await win(page, variant);
    await page.keyboard.press('Enter');
    await expectState(page, 'playing');
    await lose(page, variant);
    await expectSaved(page, variant, 2);
    await page.reload();
    await expectState(page, 'lost');
    await page.getByRole('button', { name: 'Play again' }).click();
    await expectState(page, 'playing');
    await reveal(page, variant);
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
    await reveal(page, variant);
    await expectAccessible(page);
  });
}

test('an unknown game is not found', async ({ page }) => {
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
  const largestDownload = () =>
    page.evaluate(() =>
      Math.max(...performance.getEntriesByType('resource').map((file) => file.decodedBodySize)),
    );
  await openGame(page, 'classic');
  await openPanel(page, 'Options');
  await page.getByRole('checkbox', { name: /Big dictionary/ }).waitFor();
  await page.evaluate(() => performance.clearResourceTimings());
  await page.getByRole('checkbox', { name: /Big dictionary/ }).check();
  await expect.poll(largestDownload).toBeGreaterThan(200_000);
  await expect
    .poll(async () => (await readRecord(page, 'save/classic')).data.game.round.options)
    .toMatchObject({ 'big-dictionary': true });
  await page.reload();
  await openPanel(page, 'Options');
  await expect(page.getByRole('checkbox', { name: /Big dictionary/ })).toBeChecked();
  expect(await peekAnswer(page, 'classic')).toMatch(/^[A-Z]{3,6}$/);
});

test('word-list takes a pack in another language, and whole words', async ({ page }) => {
  await openGame(page, 'word-list');
  await openPanel(page, 'Options');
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
  await openPanel(page, 'Options');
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
  const word = (await tiles(page).textContent()).trim();
  await expect(page.locator('app-stage')).toContainText(`“${word}”`);
  const missed = await page.locator('app-keyboard .miss [lang]').allTextContents();
  expect(missed.filter((letter) => word.toUpperCase().includes(letter))).toEqual([]);
  await expect(tiles(page).locator('.revealed')).not.toHaveCount(0);
});

test('choosing a pack puts a list of one’s own away', async ({ page }) => {
  await page.goto('');
  await writeList(page, 'pets', ['кот'], 'ru');
  await page.goto('#/play/word-list?list=pets');
  await expect(key(page, 'Я')).toBeVisible();
  await openPanel(page, 'Options');
  await page.getByLabel('Pack').selectOption('spanish');
  await expect(key(page, 'Ñ')).toBeVisible();
  await expect(page.getByLabel('Play with')).toHaveValue('');
});

test('a choice of words never costs a round, and typing after it guesses', async ({ page }) => {
  await page.goto('');
  await writeList(page, 'pets', ['hamster']);
  await openGame(page, 'word-list');
  await openPanel(page, 'Options');
  await page.getByLabel('Pack').focus();
  await page.getByLabel('Pack').selectOption('food');
  await expect
    .poll(async () => (await readRecord(page, 'save/word-list')).data.game.round.options.pack)
    .toBe('food');
  await page.keyboard.press('s');
  await expect(key(page, 'S')).toHaveAttribute('aria-disabled', 'true');
  await expect(page.getByLabel('Pack')).toHaveValue('food');

  await page.getByLabel('Play with').selectOption('pets');
  await expect(page.locator('app-game-screen')).toContainText('This applies from the next round.');
  await expect(key(page, 'S')).toHaveAttribute('aria-disabled', 'true');
  await page.getByRole('button', { name: 'Give this round up and start now' }).click();
  await expect(tiles(page)).toHaveText('_______');
});

test('classic’s answer in the middle of a round says what it did', async ({ page }) => {
  await openGame(page, 'classic');
  await reveal(page);
  await expect(page.locator('app-stage')).toContainText('counts as a loss');
});

test('a miss draws the stroke, and the winner gets down', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openGame(page, 'classic');
  const answer = await peekAnswer(page, 'classic');
  const moved = await page.locator('app-picture').evaluateHandle((picture) => {
    const properties = [];
    picture.addEventListener('transitionrun', ({ propertyName }) => properties.push(propertyName));
    return properties;
  });
  await typeLetters(page, lettersNotIn(answer).slice(0, 4));
  await expect.poll(() => moved.jsonValue()).toContain('stroke-dashoffset');
  await typeLetters(page, lettersOf(answer));
  await expect(page.locator('app-picture .free')).toBeVisible();
  await expect(page.locator('app-picture .rope')).toHaveCSS('opacity', '0');
});
