import { SMALL_PHONE } from './support/accessibility';
import { expectState } from './support/game';
import { GREEK, madeUpCatalogue, offerCatalogues } from './support/languages';
import { test } from './support/live';
import { englishOn, overflowOn } from './support/screen-faults';
import { expect } from './support/test';

test('a live game in a long made-up language, at 320 px', async ({ device }) => {
  const catalogue = madeUpCatalogue(GREEK);
  const small = { locale: 'el', viewport: SMALL_PHONE, reducedMotion: 'reduce' as const };
  const [wall, phone] = [await device(small), await device(small)];
  for (const page of [wall, phone]) await offerCatalogues(page.context(), { el: catalogue });
  async function check(page, screen) {
    await expect(page.locator(screen).first()).toBeVisible();
    const english = await englishOn(page, Object.values(catalogue).join(' '));
    expect.soft([...english, ...(await overflowOn(page))], screen).toEqual([]);
  }
  async function goOn() {
    await wall.waitForTimeout(700);
    await wall.locator('app-controls .next').click();
  }

  await wall.goto('#/class/set?mode=live');
  await wall.locator('main textarea').fill('пес, гавкає');
  await wall.locator('app-language-field select').selectOption('uk');
  await wall.locator('[formcontrolname=teams] select').selectOption('2');
  await check(wall, 'app-activity-fields');
  await wall.locator('form.sections button.primary').click();
  await check(wall, 'app-lobby');

  await phone.goto(wall.url().replace('/live/', '/join/'));
  await check(phone, 'app-name-picker');
  await phone.locator('app-name-picker input').fill('Оля');
  await phone.keyboard.press('Enter');
  await check(phone, 'app-rules-panel');
  await goOn();
  await expectState(phone, 'playing');
  await check(phone, 'app-game-screen');
  await check(wall, 'app-open-word');
  await phone.locator('[data-answer]').fill('пес');
  await phone.keyboard.press('Enter');
  await check(wall, 'app-leaderboard');
  await goOn();
  await check(phone, 'app-seat-summary');
  await check(wall, 'app-podium');
  await wall.locator('app-controls > button').first().click();
  await check(wall, 'app-seat-list li');
});

test('a class’s pages in a long made-up language, at 320 px', async ({ device }) => {
  const catalogue = madeUpCatalogue(GREEK);
  const page = await device({ locale: 'el', viewport: SMALL_PHONE, reducedMotion: 'reduce' });
  await offerCatalogues(page.context(), { el: catalogue });
  async function check(screen) {
    await expect(page.locator(screen).first()).toBeVisible();
    const english = await englishOn(page, Object.values(catalogue).join(' '));
    expect.soft([...english, ...(await overflowOn(page))], screen).toEqual([]);
  }
  await page.goto('#/class/new');
  await page.locator('main form input').first().fill('Клас');
  await page.locator('main textarea').fill('Оля\nІван');
  await check('app-register-input table');
  await page.locator('main form button.primary').click();
  await check('app-phrase-page form');
  await page.locator('app-phrase-page button.primary').click();
  await check('app-keeping-panel');
  const address = page.url().replace(/work$/, '');
  const parts = {
    pupils: 'app-pupils-panel',
    settings: 'app-colleagues-panel',
    calendar: 'app-class-calendar',
    cards: 'article .code',
  };
  for (const [part, screen] of Object.entries(parts)) {
    await page.goto(address + part);
    await check(screen);
  }
  const card = await page.locator('article .code').first().innerText();
  await page.goto('#/class/account');
  await check('app-lists-panel');
  await page.goto(`#/card/${card}`);
  await check('#to-do');
});
