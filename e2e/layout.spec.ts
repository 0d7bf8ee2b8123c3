import { expectNoSidewaysScroll } from './support/accessibility';
import { linkTo, openAs, PETS } from './support/class';
import {
  chooseEvilLength,
  expectState,
  lettersNotIn,
  lettersOf,
  openGame,
  peekAnswer,
  tiles,
} from './support/game';
import { writeList } from './support/storage';
import { expect, test } from './support/test';

const keys = (page) => page.locator('app-keyboard button');
const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollHeight - window.innerHeight);
/** Layout positions, which a pressed key's sinking does not change. */
const places = (page) =>
  page
    .locator('app-keyboard, [data-word], app-picture, app-stage, app-hint')
    .evaluateAll((all) => all.map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]));

async function dealEvilWord(page, length) {
  await chooseEvilLength(page, length);
  await page.keyboard.press('Escape');
  await expect.poll(() => peekAnswer(page, 'evil')).toHaveLength(length);
  await expect(page.getByLabel('Length')).toBeHidden();
}

async function expectSteadyBoard(page, variant, letters) {
  await expect(keys(page)).toHaveCount(26);
  await page.evaluate(() => document.fonts.ready);
  const before = await places(page);
  for (const [at, letter] of letters.entries()) {
    await keys(page)
      .filter({ hasText: new RegExp(`^${letter}`, 'i') })
      .tap({ force: true });
    const tried = new Set(letters.slice(0, at + 1));
    await expect(page.locator('app-keyboard').locator('.hit, .miss')).toHaveCount(tried.size);
    expect(await places(page), variant).toEqual(before);
  }
  expect(await overflow(page), variant).toBeLessThanOrEqual(0);
  await expectNoSidewaysScroll(page);
  const last = await keys(page).last().boundingBox();
  expect(last.height).toBeGreaterThanOrEqual(44);
  // Classic's own rows stand below its keys.
  const roomBelow = variant === 'classic' ? 130 : 16;
  expect(page.viewportSize().height - last.y - last.height, variant).toBeLessThan(roomBelow);
  await expect(page.getByText(/enter/i).filter({ visible: true })).toHaveCount(0);
}

test.use({ hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

for (const viewport of [
  { width: 390, height: 664 },
  { width: 844, height: 390 },
]) {
  test(`at ${viewport.width}x${viewport.height} every board is in view, and nothing moves`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const variant of ['classic', 'word-list', 'movies', 'evil', 'daily']) {
      await openGame(page, variant);
      if (variant === 'evil') await dealEvilWord(page, 4);
      const answer = await peekAnswer(page, variant);
      const [hit, miss] = [lettersOf(answer)[0], lettersNotIn(answer)[0]];
      await expectSteadyBoard(page, variant, [miss, hit, hit]);
    }
  });

  test(`at ${viewport.width}x${viewport.height} evil's longest words are in view, and nothing moves`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await openGame(page, 'evil');
    await dealEvilWord(page, 12);
    await expect(tiles(page)).toBeInViewport({ ratio: 1 });
    // It gives two lives for these, and can make any letter a miss, so a second would end the round.
    await expectSteadyBoard(page, 'evil', ['e', 'e']);
  });
}

for (const [width, height] of [
  [390, 664],
  [844, 390],
  [1280, 720],
]) {
  test(`at ${width}x${height} no phrase pushes the keys out of view`, async ({ context }) => {
    for (const [language, variant, word] of [
      ['en', 'wheel', 'The Amazon rainforest'],
      ['en', 'movies', "O' Brother, Where Art Thou?"],
      ['en', 'wheel', 'A journey of a thousand miles begins today'],
      ['uk', 'word-list', 'мій старший брат'],
    ]) {
      const hint = 'A clue that is long enough to need a second line, also on a wide screen';
      const page = await context.newPage();
      await page.setViewportSize({ width, height });
      await openAs(page, linkTo({ [hint]: word }, { language, variant }), word);
      await expect(keys(page).last(), word).toBeInViewport({ ratio: 1 });
      const [shown, field] = [
        await tiles(page).boundingBox(),
        await page.locator('[data-answer]').boundingBox(),
      ];
      expect(shown.y + shown.height, word).toBeLessThanOrEqual(field.y);
    }
  });
}

for (const [language, word, taps] of [
  ['ko', '학교', 'ㅎㅏㄱㅛ'],
  ['hi', 'किताब', 'कतब'],
]) {
  test(`a list in ${language} is won by tapping on a 320 px phone`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto('');
    await writeList(page, 'own', [word], language);
    await page.goto('#/play/word-list?list=own');
    await expect(keys(page).filter({ hasText: taps[0] })).toBeVisible();
    await expect(keys(page).last()).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
    expect((await keys(page).last().boundingBox()).width).toBeGreaterThanOrEqual(24);
    for (const letter of taps) await keys(page).getByText(letter, { exact: true }).tap();
    await expectState(page, 'won');
    await expect(tiles(page)).toHaveText(word);
  });
}

test('a long name wraps on a 320 px phone', async ({ page }) => {
  const name = 'Wolfeschlegelsteinhausenbergerdorff'.toUpperCase();
  await page.setViewportSize({ width: 320, height: 568 });
  const expectNoOverflow = async () => {
    await expect(page.locator('main')).toContainText(name);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  };
  await openAs(page, linkTo(PETS), name);
  await expectNoOverflow();
  await page.goto('#/class/mine');
  await page.getByRole('button', { name }).click();
  await expect(page.getByText('My name on this device')).toBeVisible();
  await expectNoOverflow();

  await page.goto('#/two-players');
  await page.getByLabel('Secret word').fill('dog');
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Play on this device' }).click();
  await expectState(page, 'playing');
  await expectNoOverflow();
});

test('digits keep their order in a right-to-left answer', async ({ page }) => {
  await page.goto('');
  await writeList(page, 'own', ['عام 2024'], 'ar');
  await page.goto('#/play/word-list?list=own');
  const digits = tiles(page).locator('.fixed');
  await expect(digits).toHaveCount(4);
  const leftToRight = await digits.evaluateAll((all) =>
    all.sort((one, other) => one.offsetLeft - other.offsetLeft).map((tile) => tile.textContent),
  );
  expect(leftToRight.join('')).toBe('2024');
});
