import {
  button,
  createList,
  dropFile,
  expectPreview,
  fileOf,
  manyWords,
  openFile,
  sample,
  select,
} from './fixtures/word-files';
import { expectAccessible } from './support/accessibility';
import { expectState, key, openGame, openPanel, peekAnswer, tiles, win } from './support/game';
import { expect, test } from './support/test';

async function expectPlayingWith(page, name) {
  await openPanel(page, 'Options');
  await expect(select(page, 'Play with').locator('option:checked')).toHaveText(name);
}

async function playPreviewed(page, name) {
  await expect(button(page, 'Play these words')).toBeFocused();
  await select(page, 'Language').selectOption('English');
  await button(page, 'Play these words').focus();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectPlayingWith(page, name);
}

async function playList(page, text, language) {
  await createList(page, language, text, language);
  await page.getByRole('link', { name: 'Word list' }).click();
  await expectPlayingWith(page, language);
  await expect(page.locator('app-hint')).toContainText(text.split(';')[1]);
}

test('a file is opened, previewed and played, and is still there after a reload', async ({
  page,
}) => {
  await openGame(page, 'word-list');
  await openPanel(page, 'Options');
  await openFile(page, sample('comma-hints.txt'));
  await expectPreview(page, ['dog=I bark!', 'pig=I oink!', 'cat=I meow, and I purr!']);
  await expectAccessible(page);
  await playPreviewed(page, 'comma-hints');
  await expect(page.locator('app-hint')).toContainText(/I (bark|oink|meow)/);

  await page.reload();
  await expectPlayingWith(page, 'comma-hints');
  expect(['dog', 'pig', 'cat']).toContain(await peekAnswer(page, 'word-list'));
  await win(page, 'word-list');
});

test('a dropped file is played, and saved once however often it is dropped', async ({ page }) => {
  await openGame(page, 'classic');
  for (let drop = 0; drop < 2; drop++) {
    await dropFile(page, 'birds.txt', 'hummingbird');
    await playPreviewed(page, 'birds');
    await expect(page.locator('[data-word]')).toHaveValue('-----------');
  }
  await expect(select(page, 'Play with').locator('option')).toHaveText([/own words/, 'birds']);

  await select(page, 'Play with').selectOption({ index: 0 });
  await expect(page.locator('[data-word]')).toHaveValue(/^-{3,6}$/);
});

test('cancelling the preview saves nothing and gives the focus to the board', async ({ page }) => {
  await openGame(page, 'movies');
  await openPanel(page, 'Options');
  await openFile(page, sample('films.txt'));
  await expect(page.getByText('Line 4: “300” has no letter to guess.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-word]')).toBeFocused();
  await page.reload();
  await openPanel(page, 'Options');
  await expect(select(page, 'Play with').locator('option')).toHaveCount(1);
});

test('a file of a system dictionary’s size is paged, played and edited', async ({ page }) => {
  const words = manyWords(100_000);
  await openGame(page, 'word-list');
  await openPanel(page, 'Options');
  await openFile(page, fileOf('words', words.join('\n')));
  await expect(page.getByText('100,000 words.')).toBeVisible();
  await expectPreview(page, words.slice(0, 50));
  await playPreviewed(page, 'words');
  await expect(tiles(page).locator('.slot')).toHaveCount(5);
  await win(page, 'word-list');

  await page.goto('#/lists');
  await page.getByRole('link', { name: 'words', exact: true }).click();
  await page.getByLabel('Find a word or hint').fill(words.at(-1)!);
  await button(page, `Remove ${words.at(-1)}`).click();
  await expect(page.getByRole('heading', { name: '99,999 words' })).toBeVisible();
});

for (const [language, word] of [
  ['Hebrew', 'ילד'],
  ['Arabic', 'كتاب'],
]) {
  test(`${language} runs from right to left`, async ({ page }) => {
    await playList(page, `${word};a clue`, language);
    await key(page, word[0]).click();
    const slots = tiles(page).locator('.slot');
    await expect(slots.first()).toHaveText(word[0]);
    const lefts = await slots.evaluateAll((all) => all.map((slot) => slot.offsetLeft));
    expect(lefts).toEqual([...new Set(lefts)].sort((one, other) => other - one));
    for (const letter of word.slice(1)) await key(page, letter).click();
    await expectState(page, 'won');
  });
}

test('an accented letter is typed through a dead key', async ({ page }) => {
  await playList(page, 'élève;pupil', 'French');
  await page.getByLabel('Strict accents').check();
  await expect(key(page, 'É')).toBeVisible();
  for (const key of ['Dead', 'é']) await page.dispatchEvent('body', 'keydown', { key });
  await expect(tiles(page).locator('.slot').filter({ hasText: /\p{L}/u })).toHaveText(['é']);
  await expect(page.locator('app-keyboard').locator('.hit, .miss')).toHaveText([/^É/]);
});

test('markup and control codes stay text, from the preview to the game', async ({ page }) => {
  const hint = '<img src=x onerror=alert(1)>';
  await openGame(page, 'word-list');
  await dropFile(page, '<i>name.txt', `<b>\x1b[31mred\u202e</b>\t${hint}\x07`);
  await expectPreview(page, [`red=${hint}`]);
  await button(page, 'Keep the HTML as text').click();
  await expectPreview(page, [`<b>red</b>=${hint}`]);
  await button(page, 'Play these words').focus();
  await playPreviewed(page, '<i>name');
  await expect(page.locator('app-hint')).toContainText(hint);

  await page.goto('#/lists');
  await page.getByRole('link', { name: '<i>name' }).click();
  await expect(page.getByRole('listitem')).toContainText([`<b>red</b>${hint}`]);
  await expect(page.locator('main').locator('b, i, img')).toHaveCount(0);
});
