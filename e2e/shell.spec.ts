import { expectAccessible } from './support/accessibility';
import { linkTo, PETS } from './support/class';
import { serveSite } from './support/site';
import { expect, test, watchForFaults } from './support/test';

const link = (page, name) => page.getByRole('banner').getByRole('link', { name });
const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

test('the header is slim on a phone, steps aside sideways, and is not printed', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto('#/nowhere');
  const main = page.getByRole('main');
  expect((await main.boundingBox()).y).toBe(44);
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(link(page, 'Settings')).toBeVisible();
  expect((await main.boundingBox()).y).toBe(44);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(link(page, 'Settings')).toBeHidden();

  await page.setViewportSize({ width: 844, height: 390 });
  expect(await main.boundingBox()).toMatchObject({ x: 48, y: 0 });
  await page.getByRole('button', { name: 'Menu' }).click();
  await link(page, 'Settings').press('Enter');
  await expect(main).toBeFocused();
  await expect(main).toHaveCSS('outline-style', 'none');

  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.locator('header').first()).toBeHidden();
  expect(await background(page)).toBe('rgb(255, 255, 255)');
});

test('a dark theme holds before the app has loaded', async ({ page, faults }) => {
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect.poll(() => background(page)).toBe('rgb(22, 26, 46)');

  await page.route('**/main*.js', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('The game could not be loaded')).toBeVisible();
  expect(await background(page)).toBe('rgb(22, 26, 46)');
  expect(faults.splice(0)).toEqual([expect.stringContaining('Failed to load resource')]);
});

test('a page that fails to download keeps its address, and can be tried again', async ({
  page,
  faults,
}) => {
  const address = `#/class/play/${linkTo(PETS)}`;
  await page.goto('#/nowhere');
  await expect(page.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
  await page.route('**/chunk-*.js', (route) => route.abort());

  await link(page, 'Statistics').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(page).toHaveURL(/#\/statistics$/);
  await page.goto(address);
  await expect
    .poll(() => faults.filter((fault) => fault.includes('Failed to fetch')))
    .toHaveLength(2);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  expect(new URL(page.url()).hash).toBe(address);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { name: 'Pets' })).toBeVisible();
  expect(faults.splice(0).filter((fault) => !/Failed to (load|fetch)/.test(fault))).toEqual([]);
});

test('in another site’s frame, with storage blocked, only the pupil’s page works', async ({
  page,
  siteUrl,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage', 'caches']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  const school = await serveSite();
  await page.goto(`${school.url}../../homework/`);
  const embed = (address) =>
    page.setContent(`<iframe src="${siteUrl}${address}" width="600" height="600"></iframe>`);
  const frame = page.frameLocator('iframe');

  await embed(`#/class/play/${linkTo(PETS)}`);
  await expect(frame.getByRole('heading', { name: 'Pets' })).toBeVisible();
  await expect(frame.locator('app-header')).toHaveCount(0);

  for (const address of ['#/', '#/settings', '#/class/results']) {
    await embed(address);
    const way = frame.getByRole('link', { name: 'Open it in a new tab' });
    await expect(way).toHaveAttribute('href', new RegExp(`${address}$`));
  }
  school.close();
});

test('a double tap does not press what the first tap brought under the finger', async ({
  browser,
  siteUrl,
}) => {
  const context = await browser.newContext({ hasTouch: true, serviceWorkers: 'block' });
  const faults = watchForFaults(context, siteUrl);
  const page = await context.newPage();
  await page.goto(`${siteUrl}#/nowhere`);
  await page.getByRole('heading').evaluate((heading) => {
    const row = document.createElement('div');
    row.style.cssText = 'position: fixed; top: 300px; left: 0; display: flex';
    for (const name of ['stays', 'neighbour', 'goes', 'next']) {
      const button = row.appendChild(document.createElement('button'));
      button.style.width = '40px';
      button.onclick = () => {
        heading.textContent += `,${name}`;
        if (name === 'goes') button.remove();
      };
    }
    heading.textContent = 'pressed';
    heading.after(row);
  });
  // The taps carry their own times, so that a slow machine cannot pull them apart.
  const touch = await context.newCDPSession(page);
  let timestamp = Date.now() / 1000;
  for (const [x, pause] of [
    [35, 0],
    [35, 0.15],
    [45, 0.15],
    [100, 1],
    [103, 0.15],
    [100, 1],
  ]) {
    timestamp += pause;
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x, y: 320 }],
      timestamp,
    });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  await expect(page.getByRole('heading')).toHaveText('pressed,stays,stays,neighbour,goes,next');
  expect(faults).toEqual([]);
  await context.close();
});
