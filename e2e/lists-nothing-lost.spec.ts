import { breakReads, mendReads } from './fixtures/failing-reads';
import {
  addWord,
  button,
  createList,
  expectPreview,
  pasteBox,
  PETS,
  select,
  wordField,
  words,
} from './fixtures/word-files';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';

const names = (page) => page.getByRole('list', { name: 'Your lists' }).getByRole('link');

test('tabs follow each other, and an older editor doubles no word and revives no list', async ({
  page,
  context,
}) => {
  await createList(page, 'Pets', PETS);
  const other = await context.newPage();
  await other.goto(page.url());
  await addWord(other, 'rat');
  await expect(words(page)).toHaveText(['rat', 'dog', 'cat']);

  for (const tab of [page, other]) await button(tab, 'Edit dog').click();
  await wordField(other.getByRole('dialog')).fill('puppy');
  await button(other, 'Save').click();
  await expect(words(other)).toHaveText(['rat', 'puppy', 'cat']);
  await page.getByRole('dialog').getByLabel('Hint (optional)').fill('Woof');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('changed or removed in another tab');
  await button(page, 'Cancel').click();
  await expect(words(page)).toHaveText(['rat', 'puppy', 'cat']);

  await button(other, 'Delete list').click();
  await expect(page.getByRole('alert')).toContainText('This list has been deleted');
  await addWord(page, 'newt');
  await expect(page.getByRole('alert')).toHaveCount(2);
  await other.reload();
  await expect(other.getByText('No lists yet')).toBeVisible();

  await button(page, 'Bring it back').click();
  await button(page, 'Add').click();
  await expect(other.getByText('4 words · English')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true });

  async function doubleTap(page, target) {
    await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await target.boundingBox();
    const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    await tap();
    await page.waitForTimeout(150);
    await tap();
  }

  test('a double tap deletes one thing and moves nothing, and it comes back after a reload', async ({
    page,
  }) => {
    const topOf = (target) =>
      target.evaluate((element) => element.getBoundingClientRect().top + scrollY);
    await createList(page, 'Birds', 'wren\nowl');
    await createList(page, 'Pets', `${PETS}\nrat, I squeak!`);
    const rowTop = await topOf(button(page, 'Remove cat'));
    await doubleTap(page, button(page, 'Remove dog'));
    await expect(words(page)).toHaveText(['cat', 'rat']);
    expect(await topOf(button(page, 'Remove cat'))).toBe(rowTop);
    await button(page, 'Remove cat').tap();
    await button(page, 'Undo removing cat').tap();
    await expect(words(page)).toHaveText(['cat', 'rat']);

    await page.goto('#/lists');
    const cardTop = await topOf(button(page, 'Delete Pets'));
    await doubleTap(page, button(page, 'Delete Birds'));
    await expect(names(page)).toHaveText(['Pets']);
    expect(await topOf(button(page, 'Delete Pets'))).toBe(cardTop);

    await page.reload();
    await page.getByRole('link', { name: 'Recently deleted' }).tap();
    const trash = page.getByRole('region', { name: 'Recently deleted' });
    await expect(trash.locator('strong')).toHaveText(['List “Birds”', '“dog” from “Pets”']);
    await expect(trash.getByRole('heading')).toBeFocused();
    await doubleTap(page, button(page, 'Bring back: List “Birds”'));
    await expect(trash.getByRole('status')).toHaveText(['Brought back', '']);
    await expectAccessible(page);
    await button(page, 'Bring back: “dog” from “Pets”').tap();

    await page.goto('#/lists');
    await expect(names(page)).toHaveText(['Birds', 'Pets']);
    await names(page).last().tap();
    await expect(words(page)).toHaveText(['dog', 'cat', 'rat']);
  });
});

test('typed words outlast a reload and Back, until they are saved', async ({ page }) => {
  await page.goto('#/settings');
  await page.goto('#/lists');
  await pasteBox(page).fill('gato\nperro');
  await page.getByLabel('Name', { exact: true }).fill('Mascotas');
  await select(page, 'Language').selectOption('Spanish');
  await page.reload();
  await expectPreview(page, ['gato', 'perro']);
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings');
  await page.goForward();
  await button(page, 'Save list').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mascotas');

  await page.getByText('Paste more words').click();
  await pasteBox(page).fill('rana');
  await page.reload();
  await expectPreview(page, ['rana']);
  await expect(pasteBox(page)).toBeVisible();
  await page.goto('#/lists');
  await expect(page.getByText('2 words · Spanish')).toBeVisible();
  await expect(pasteBox(page)).toHaveValue('');
});

test('a failed read is not taken for no lists', async ({ page }) => {
  await createList(page, 'Pets', PETS);
  await breakReads(page);
  await expect(page.getByText('Your lists could not be read')).toBeVisible();
  await page.goto('#/lists');
  await expect(page.getByRole('heading', { name: 'New list' })).toBeVisible();
  await expect(page.getByText('Your lists could not be read')).toBeVisible();
  await expect(page.getByText('No lists yet')).toHaveCount(0);
  await mendReads(page);
  await page
    .getByRole('main')
    .getByRole('button', { name: 'Try again' })
    .last()
    .dispatchEvent('click');
  await expect(names(page)).toHaveText(['Pets']);
});
