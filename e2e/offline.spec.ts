import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { builtInVariants } from 'guess-the-word/variants';
import { expectState, openGame } from './support/game';
import { serveSite } from './support/site';
import { expect, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

async function visit(page, url) {
  await page.goto(url);
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 60_000 });
}

const storedFiles = (page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => url.replace(document.baseURI, './'));
  });

test('after one visit every variant plays with the server gone', async ({ page, context }) => {
  const site = await serveSite();
  await visit(page, site.url);
  await page.goto(`${site.url}homework/`);
  await expect(page.getByRole('heading')).toHaveText('Homework');
  site.close();
  await context.setOffline(true);

  for (const { id: variant } of builtInVariants) {
    await page.goto(`${site.url}#/play/${variant}`);
    await page.reload();
    await expectState(page, 'playing');
  }
  for (const file of ['NOTICE.md', '3rdpartylicenses.txt']) {
    expect(await page.evaluate(async (url) => (await fetch(url)).text(), file)).toMatch(/licen/i);
  }
  await openGame(page, 'evil', site.url);
  await page.keyboard.press('q');
  await expect(page.locator('app-keyboard').locator('.hit, .miss')).toHaveCount(1);
  await page.getByRole('button', { name: 'Coach' }).click();
  await page.getByRole('button', { name: 'Suggest a letter' }).click();
  await expect(page.locator('app-stage')).toContainText('Assisted');
  await page.getByRole('button', { name: 'Inspector' }).click();
  await expect(page.locator('app-inspector-panel svg').first()).toContainText('playing');
});

for (const language of ['de', 'es']) {
  test(`in ${language}, every game plays offline after a visit to the home page`, async ({
    browser,
  }) => {
    const site = await serveSite();
    const context = await browser.newContext({ locale: language, serviceWorkers: 'allow' });
    const page = await context.newPage();
    await page.goto(site.url);
    await expect(page.locator('app-root > footer')).toBeVisible({ timeout: 60_000 });
    const catalogues = (await storedFiles(page)).filter((url) => url.includes('catalogues'));
    expect(catalogues).toEqual([`./catalogues/${language}.json`]);

    site.close();
    await context.setOffline(true);
    for (const { id: variant } of builtInVariants) {
      await page.goto(`${site.url}#/play/${variant}`);
      await page.reload();
      await expectState(page, 'playing');
    }
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await context.close();
  });
}

test('a file that is gone from the device and the host is reported', async ({ page, faults }, {
  outputDir,
}) => {
  cpSync('dist/app', outputDir, { recursive: true });
  const site = await serveSite(outputDir);
  await visit(page, site.url);
  rmSync(`${outputDir}/NOTICE.md`);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await (await caches.open(name)).delete('NOTICE.md');
    await fetch('NOTICE.md').catch(() => null);
  });
  await expect(page.getByText('The copy of the game on this device is incomplete')).toBeVisible();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('button', { name: 'Reload' })).toBeHidden();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  faults.length = 0;
  site.close();
});

test('the app can be installed', async ({ page, context }) => {
  await openGame(page, 'classic');
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe('standalone');
  for (const size of [192, 512]) {
    const { src } = icons.find(({ sizes }) => sizes === `${size}x${size}`);
    const png = await (await page.request.get(src)).body();
    expect(png.readUInt32BE(16)).toBe(size);
  }
});

test('an update is offered, and does not interrupt the round', async ({ page }, { outputDir }) => {
  cpSync('dist/app', outputDir, { recursive: true });
  const site = await serveSite(outputDir);
  await visit(page, site.url);
  await page.goto(`${site.url}#/play/classic`);

  const manifest = JSON.parse(readFileSync(`${outputDir}/ngsw.json`, 'utf8'));
  writeFileSync(
    `${outputDir}/ngsw.json`,
    JSON.stringify({ ...manifest, appData: 'a new release' }),
  );
  await page.reload();
  await expectState(page, 'playing');
  await page.keyboard.press('z');
  const update = page.getByRole('button', { name: 'Update now' });
  await expect(update).toBeVisible({ timeout: 60_000 });
  await page.keyboard.press('q');
  await expect(page.getByLabel('GUESSES REMAINING')).toHaveValue('7');

  await update.click();
  await expect(update).toHaveCount(0);
  await expect(page.getByLabel('GUESSES REMAINING')).toHaveValue('7');
  site.close();
});
