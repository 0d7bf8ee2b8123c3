import { offerCatalogues } from './support/languages';
import { expect, test } from './support/test';

const CATALOGUES = {
  es: { 'ui.appName': 'Adivina', 'shell.settings': 'Ajustes', 'shell.language': 'Idioma' },
  ar: { 'ui.appName': 'خمّن', 'shell.settings': 'الإعدادات', 'shell.language': 'اللغة' },
  uk: { 'ui.appName': 'Вгадай' },
};
const brand = (page) => page.getByRole('banner').getByRole('link').first();
const languageSwitch = (page) => page.getByRole('banner').getByRole('combobox');

test.use({ locale: 'es-MX' });
test.beforeEach(({ context }) => offerCatalogues(context, CATALOGUES));

test('the page follows the browser, then the player, and never shows English first', async ({
  page,
  context,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/catalogues\/\w+/) ?? [])));
  await page.addInitScript(() => {
    globalThis.brands = new Set();
    new MutationObserver(() => {
      const shown = document.querySelector('header a')?.textContent.trim();
      if (shown) globalThis.brands.add(shown);
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  const brandsSeen = () => page.evaluate(() => [...globalThis.brands]);

  await page.goto('#/settings');
  await expect(page).toHaveTitle('Ajustes · Adivina');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  expect(fetched).toEqual(['catalogues/es']);
  const otherTab = await context.newPage();
  await otherTab.goto('');

  await languageSwitch(page).selectOption('ar');
  await expect(page).toHaveTitle('الإعدادات · خمّن');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  expect(await brandsSeen()).toEqual(['Adivina', 'خمّن']);
  await expect(brand(otherTab)).toHaveText('خمّن');

  await page.reload();
  await expect(brand(page)).toHaveText('خمّن');
  expect(await brandsSeen()).toEqual(['خمّن']);

  await languageSwitch(page).selectOption('en');
  await expect(page).toHaveTitle('Settings · Guess the Word');
  await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
  await languageSwitch(page).selectOption({ label: 'Like this browser' });
  await expect(brand(page)).toHaveText('Adivina');
  expect(fetched).not.toContain('catalogues/uk');
});

test('a catalogue that does not arrive can be asked for again', async ({ page, faults }) => {
  await page.route('**/catalogues/es.json', (route) => route.abort(), { times: 1 });
  await page.goto('');
  await expect(page.getByText('That language could not be loaded')).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(brand(page)).toHaveText('Adivina');
  await expect(page.getByText('That language could not be loaded')).toBeHidden();
  expect(faults.splice(0)).toEqual([expect.stringContaining('Failed to load resource')]);
});
