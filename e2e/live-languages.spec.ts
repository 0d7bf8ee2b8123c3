import { SMALL_PHONE } from './support/accessibility';
import { linkTo } from './support/class';
import { expectState } from './support/game';
import { GREEK, madeUpCatalogue, offerCatalogues } from './support/languages';
import { test } from './support/live';
import { englishOn, overflowOn } from './support/screen-faults';
import { expect } from './support/test';

const link = linkTo({ гавкає: 'пес' }, { name: 'Тварини', language: 'uk' });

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

  await wall.goto(`#/class/results/${link}`);
  await wall.locator('main nav a').first().click();
  await wall.locator('[aria-labelledby=homework] button').click();
  await check(wall, 'app-homework-card details');
  await wall.locator('app-host-panel select').last().selectOption('2');
  await wall.locator('[aria-labelledby=live] button').click();
  await check(wall, 'app-lobby');

  await phone.goto(wall.url().replace('/live/', '/join/'));
  await check(phone, 'app-name-form');
  await phone.locator('app-name-form input').fill('Оля');
  await phone.keyboard.press('Enter');
  await check(phone, 'app-rules-panel');
  await goOn();
  await expectState(phone, 'playing');
  await check(phone, 'app-game-screen');
  await check(wall, 'app-open-word');
  await phone.locator('[data-answer]').fill('пес');
  await phone.keyboard.press('Enter');
  await check(wall, 'app-standings');
  await goOn();
  await check(phone, 'app-seat-summary');
  await check(wall, 'app-podium');
  await wall.locator('app-controls > button').first().click();
  await check(wall, 'app-pupil-list input');
});
