import { mergeLearnLogs } from 'guess-the-word/records';

import { expectAccessible } from './support/accessibility';
import {
  expectState,
  giveUp,
  lettersOf,
  openGame,
  peekAnswer,
  tiles,
  typeLetters,
} from './support/game';
import { readRecordsUnder, writeRecords } from './support/storage';
import { expect, test } from './support/test';

const entries = [
  { word: 'dog', hint: 'I bark!', picture: '🐕' },
  { word: 'mouse', hint: 'I squeak!' },
];
const pets = { id: 'pets', name: 'Pets', savedAt: 1, language: 'en', entries };

const heading = (page, name) => expect(page.getByRole('heading', { name })).toBeVisible();
const press = (page, name) => page.getByRole('button', { name }).click();

async function stepsOf(page, key) {
  const logs = [];
  for (const format of ['learn-log', 'learn-step'])
    logs.push(...(await readRecordsUnder(page, `${format}/device`)));
  const log = logs.map(({ data }) => data).reduce(mergeLearnLogs);
  return log[key].reviews.match(/[a-z] [a-z]/g).join();
}

async function begin(page) {
  await page.goto('#/learn');
  await writeRecords(page, { 'list/pets': { format: 'list', version: 2, data: pets } });
  await page.goto('#/lists/pets');
  await page.reload();
  await press(page, 'Learn these words');
  await heading(page, '2 words for today');
}

async function guess(page, letters, state = 'won') {
  await heading(page, 'Guess it');
  await expectState(page, 'playing');
  await typeLetters(page, letters);
  await expectState(page, state);
  await press(page, 'Next');
}

async function spell(page, ...tries) {
  await heading(page, 'Spell it');
  await expectState(page, 'playing');
  for (const text of tries) {
    await page.locator('[data-answer]').fill(text);
    await page.keyboard.press('Enter');
  }
  await expectState(page, 'won');
  await press(page, 'Next');
}

test('a list is met, guessed and spelled, and comes back by its results', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 31, 23, 55));
  await begin(page);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Start' }).click();
  await expect(page.locator('app-meeting')).toContainText(/dog\s*I bark!/);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('app-meeting')).toContainText('mouse');
  await page.keyboard.press('Enter');

  await expectState(page, 'playing');
  await typeLetters(page, 'd');
  await press(page, 'Coach');
  await press(page, 'Suggest a letter');
  await expect(page.locator('app-suggestion .advice')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(tiles(page)).toHaveText('d__');
  await guess(page, 'og');
  await guess(page, 'abcfgh', 'lost');

  // The sitting keeps its day past midnight.
  await page.clock.setFixedTime(new Date(2027, 1, 1, 0, 5));
  await spell(page, 'dog');
  await expectState(page, 'playing');
  await press(page, /hint/i);
  await guess(page, lettersOf('mouse'));
  await spell(page, 'mous', 'mouse');
  await heading(page, 'All done for today');
  await expectAccessible(page);
  expect(await stepsOf(page, 'en:dog')).toBe('m g,g h,s g');
  expect(await stepsOf(page, 'en:mouse')).toBe('m g,g m,g h,s h');

  await page.getByRole('link', { name: 'Back to Learn' }).click();
  await expect(page.getByText('2 to review, 0 new')).toBeVisible();
  await expect(page.locator('app-deck-card')).toContainText('0 known 2 learning 0 new');
});

test('textbook words are learned in reverse, and spelled exactly', async ({ page }) => {
  const entries = [{ word: 'es ist; das ist', hint: 'it’s; that is', example: 'Es ist kalt.' }];
  const data = {
    id: 'de',
    name: 'Deutsch',
    savedAt: 1,
    language: 'de',
    hintLanguage: 'en',
    entries,
  };
  await page.goto('#/learn');
  await writeRecords(page, { 'list/de': { format: 'list', version: 3, data } });
  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Words' })).toHaveValue('list/de');
  await press(page, 'Learn these words');
  await page.getByLabel('Direction').selectOption('German to English');
  await page.getByRole('link', { name: 'Start' }).click();
  await expect(page.locator('app-meeting .word')).toHaveText('it’s; that is');
  await press(page, 'Next');
  await guess(page, 'its');
  await spell(page, 'its', 'that is');
  await heading(page, 'All done for today');
  expect(await stepsOf(page, 'de:es ist; das ist\treverse')).toBe('m g,g g,s h');
});

test('two tabs count a step once, and each child has their own', async ({ page, context }) => {
  await begin(page);
  await page.goto('#/learn/today');
  const other = await context.newPage();
  await other.goto('#/learn/today');
  await expect(other.locator('app-meeting')).toContainText('dog');
  await press(page, 'Next');
  await expect(other.locator('app-meeting')).toContainText('mouse');
  await press(other, 'Next');
  await expectState(other, 'playing');
  await expectState(page, 'playing');
  // Both tabs have just dealt the round. A key counts once they have agreed on whose deal stands.
  await expect(async () => {
    await page.keyboard.press('d');
    await expect(tiles(other)).toHaveText('d__', { timeout: 1000 });
  }).toPass();
  await guess(page, 'og');
  await expect(tiles(page)).toHaveText('_____');
  expect(await stepsOf(page, 'en:dog')).toBe('m g,g g');
  await other.close();

  await page.getByRole('link', { name: 'Leave' }).click();
  await page.getByLabel('Another learner’s name').fill('Ana');
  await page.keyboard.press('Enter');
  await expect(page.locator('app-deck-card')).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Words' }).selectOption('Pictures: animals');
  await press(page, 'Learn these words');
  await page.getByLabel('New words a day').selectOption('3');
  await heading(page, '3 words for today');
  await press(page, 'No name');
  await expect(page.locator('app-deck-card')).toContainText(/Pets.*2 learning/);
});

test('a word missed in a game is added with one press, and is due at home', async ({ page }) => {
  await openGame(page, 'word-list');
  const word = await peekAnswer(page, 'word-list');
  await giveUp(page);
  await press(page, 'Learn this word');
  await expect(page.getByRole('button', { name: 'Added to Learn' })).toBeDisabled();
  await page.goto('#/');
  await page.getByRole('link', { name: '1 word for today' }).click();
  await page.getByRole('link', { name: 'Start' }).click();
  await expect(page.locator('app-meeting')).toContainText(word);
});
