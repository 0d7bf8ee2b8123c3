import { readFileSync } from 'node:fs';
import {
  addWord,
  button,
  createList,
  dropFile,
  expectPreview,
  fileOf,
  openFile,
  pasteBox,
  PETS,
  rows,
  select,
  wordField,
  words,
} from './fixtures/word-files';
import { expectAccessible } from './support/accessibility';
import { openPanel } from './support/game';
import { expect, test } from './support/test';

test('words are added, changed and removed, and each edit is kept', async ({ page }) => {
  await createList(page, 'Pets', PETS);
  await addWord(page, '  guinea   pig ', 'I squeak!');
  await expect(words(page)).toHaveText(['guinea pig', 'dog', 'cat']);
  await expect(wordField(page)).toBeFocused();
  await expectAccessible(page);

  await button(page, 'Edit dog').click();
  await expect(wordField(page.getByRole('dialog'))).toBeFocused();
  await expectAccessible(page);
  await wordField(page.getByRole('dialog')).fill('puppy');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Edit puppy')).toBeFocused();
  await button(page, 'Remove cat').click();
  await expect(button(page, 'Undo removing cat')).toBeFocused();

  await page.reload();
  await expect(rows(page)).toContainText(['guinea pigI squeak!', 'puppyI bark!']);
  await expect(rows(page)).toHaveCount(2);
});

test('a picture is suggested, chosen from a grid and taken away', async ({ page }) => {
  await createList(page, 'Pets', PETS);
  await wordField(page).fill('Rabbit');
  await page.getByRole('button', { name: /^Use (🐇|🐰)/ }).click();
  await button(page, 'Add').click();
  await expect(rows(page).first()).toContainText(/Rabbit\s*(🐇|🐰)/);

  await wordField(page).fill('Nellie');
  await button(page, 'Choose a picture').click();
  await page.getByLabel('Find a picture').fill('eleph');
  await expectAccessible(page);
  await button(page, 'elephant').click();
  await button(page, 'Add').click();
  await expect(rows(page).first()).toContainText('🐘');

  await button(page, 'Edit Nellie').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Choose a picture' }).click();
  await button(page, 'No picture').click();
  await button(page, 'Save').click();
  await expect(rows(page).first()).not.toContainText('🐘');
});

test('edits are undone one by one', async ({ page }) => {
  await createList(page, 'Pets', PETS);
  await addWord(page, 'rat');
  await button(page, 'Remove dog').click();
  await expect(words(page)).toHaveText(['rat', 'cat']);
  await button(page, 'Undo').click();
  await expect(words(page)).toHaveText(['rat', 'dog', 'cat']);
  await button(page, 'Undo').click();
  await expect(words(page)).toHaveText(['dog', 'cat']);
});

test('a refused word stays in its field, and leaving it behind is confirmed', async ({ page }) => {
  await createList(page, 'Pets', PETS);
  await addWord(page, 'DOG');
  await expect(page.getByRole('alert')).toHaveText('“dog” is in the list already.');

  const back = page.getByRole('main').getByRole('link', { name: 'My lists' });
  await back.click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(wordField(page)).toHaveValue('DOG');
  await back.click();
  await button(page, 'Leave').click();
  await expect(page.getByText('2 words · English')).toBeVisible();
});

test('pasted rows and a dropped file are added to a list', async ({ page }) => {
  await createList(page, 'Pets', PETS);
  await page.getByText('Paste more words').click();
  await pasteBox(page).fill('rat\ncat');
  await button(page, 'Add these words').click();
  await expect(page.getByText('Added “rat”. Left out “cat”: in the list already.')).toBeVisible();

  await pasteBox(page).fill('toad');
  await page.getByText('Paste more words').click();
  await dropFile(page, 'more.txt', 'newt');
  await expectPreview(page, ['newt']);
  await button(page, 'Add these words').click();
  await expect(words(page)).toHaveText(['newt', 'rat', 'dog', 'cat']);
  await expect(pasteBox(page)).toHaveValue('toad');
});

test('a list is renamed and given another language', async ({ page }) => {
  await createList(page, 'Pets', PETS);
  await page.getByLabel('Name', { exact: true }).fill('Mascotas');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle(/^Mascotas/);
  await select(page, 'Language').selectOption('Spanish');
  await page.getByRole('main').getByRole('link', { name: 'My lists' }).click();
  await expect(page.getByRole('listitem')).toContainText([/^Mascotas\s*2 words · Spanish/]);
});

test('an export runs no formula, and reads back as the same list', async ({ page }) => {
  await createList(page, 'Week 1/2', 'niño\t=1+1\nMonsters, Inc.\tA "film"', 'Spanish');
  await button(page, 'Edit niño').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Use 👦' }).click();
  await page.keyboard.press('Enter');
  await expect(rows(page).first()).toContainText('👦');
  const downloading = page.waitForEvent('download');
  await button(page, 'Export as CSV').click();
  const download = await downloading;
  const csv = readFileSync(await download.path());
  expect(download.suggestedFilename()).toBe('Week 1 2.csv');
  expect(String(csv)).not.toMatch(/,"?=/);

  await page.getByRole('main').getByRole('link', { name: 'My lists' }).click();
  await expect(page.getByRole('heading', { name: 'New list' })).toBeVisible();
  await openFile(page, fileOf('copy.csv', csv));
  await expectPreview(page, ['niño==1+1', 'Monsters, Inc.=A "film"']);
  await expect(page.getByRole('cell', { name: 'niño 👦' })).toBeVisible();
  await expect(page.getByText('These words are in My lists already')).toBeVisible();
  expect(String(csv)).toContain('word (es)');

  await page.getByLabel('Name', { exact: true }).fill('Class 3B');
  await button(page, 'Save list').click();
  await page.getByRole('main').getByRole('link', { name: 'My lists' }).click();
  await expect(page.getByRole('listitem').getByRole('link')).toHaveText(['Class 3B', 'Week 1/2']);
});

test('a deleted list comes back with Undo, and is otherwise gone', async ({ page }) => {
  await createList(page, 'Pets', PETS);
  const address = page.url();
  await button(page, 'Delete list').click();
  await expect(button(page, 'Undo deleting Pets')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: 'Pets' })).toBeFocused();
  await page.reload();
  await expect(page.getByText('2 words · English')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Delete Pets').click();
  await expect(button(page, 'Undo deleting Pets')).toBeFocused();
  await page.goto(address);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('List not found');
});

test('words are sorted by difficulty', async ({ page }) => {
  await createList(page, 'Rhymes', 'bat\ncat\nelephant\nfat\nhat\nmat\npat\nrat\nsat');
  await button(page, 'Hardest first').click();
  await expect(rows(page).first()).toContainText('Difficulty 6.');
  await expect(rows(page).filter({ hasText: 'elephant' })).toContainText('Difficulty 0.');
  const misses = async () =>
    (await rows(page).locator('.badge').allTextContents()).map((text) => Number(/\d/.exec(text)));
  expect(await misses()).toEqual([6, 6, 5, 4, 3, 2, 1, 0, 0]);
  await expectAccessible(page);

  await button(page, 'Easiest first').click();
  await expect.poll(misses).toEqual([0, 0, 1, 2, 3, 4, 5, 6, 6]);
  await button(page, 'A to Z').click();
  await expect(words(page)).toContainText(['bat', 'cat', 'elephant', 'fat', 'hat', 'mat']);
});

test('sorting shows progress, and can be stopped', async ({ page }) => {
  await createList(page, 'Pets', PETS);
  // A coach that never answers.
  await page.route('**/worker-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await button(page, 'Easiest first').click();
  await expect(page.getByRole('progressbar', { name: 'Rating the words' })).toBeVisible();
  await button(page, 'Stop').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(button(page, 'Hardest first')).toBeFocused();
  await expect(words(page)).toHaveText(['dog', 'cat']);
});

test('a list links to a class and to every game', async ({ page }) => {
  await createList(page, 'Pets', PETS);
  const id = page.url().split('/').at(-1);
  const forClass = page.getByRole('link', { name: 'Use with a class' });
  await expect(forClass).toHaveAttribute('href', new RegExp(`#/class/set\\?list=${id}$`));
  await page.getByRole('link', { name: 'Classic' }).click();
  await openPanel(page, 'Options');
  await expect(select(page, 'Play with').locator('option:checked')).toHaveText('Pets');
  await expect(page.locator('[data-word]')).toHaveValue('---');
});
