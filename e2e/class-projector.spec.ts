import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import {
  button,
  currentWord,
  expectRunSaved,
  goOn,
  heading,
  linkTo,
  PETS,
  playRounds,
} from './support/class';
import { expectState, giveUp, key } from './support/game';
import { expect, test } from './support/test';

const teams = (page: Page) => page.getByRole('list', { name: 'Teams' }).getByRole('listitem');

async function startWith(page: Page, names: string) {
  await button(page, 'Teams and new game').click();
  await page.getByLabel('Teams, one on each line').fill(names);
  await button(page, 'Start').click();
}

/** It takes most of the screen's height or has its largest type, and nothing scrolls. */
async function expectFitted(page: Page) {
  const measure = () => {
    const screen = document.fullscreenElement ?? document.documentElement;
    const { bottom } = document.querySelector('app-game-screen')!.getBoundingClientRect();
    return {
      overflow: [
        screen.scrollWidth - screen.clientWidth,
        screen.scrollHeight - screen.clientHeight,
      ],
      isFilled: bottom > 0.8 * screen.clientHeight,
    };
  };
  await expect.poll(() => page.evaluate(measure)).toEqual({ overflow: [0, 0], isFilled: true });
}

test('teams take turns and keep their score through a reload and a second tab', async ({
  page,
  context,
}) => {
  await page.goto(`#/class/projector/${linkTo(PETS)}`);
  await expectState(page, 'playing');
  expect(await page.locator('body').innerText()).not.toMatch(/dog|cat|mouse/);
  await startWith(page, 'Owls');
  await expect(page.getByRole('alert')).toHaveText('Give from 2 to 8 teams, or none.');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await startWith(page, 'Owls\nFoxes');
  await expect(teams(page)).toHaveText([/●\s*Owls\s+0/, /^\s*Foxes\s+0/]);
  await giveUp(page);
  await goOn(page);
  await expectRunSaved(page, 'projector', 1);
  await page.reload();
  await expect(teams(page)).toHaveText([/^\s*Owls\s+0/, /●\s*Foxes\s+0/]);
  const second = await context.newPage();
  await second.goto(page.url());
  await playRounds(second, PETS, 1);
  await expectRunSaved(second, 'projector', 2);
  await second.close();
  await page.keyboard.press('z');
  await expect(teams(page)).toHaveText([/●\s*Owls\s+0/, /^\s*Foxes\s+1/]);
  await expect(page.getByText('This word is for fun')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Final score').click();
  await expect(heading(page, 'The winner: Foxes')).toBeVisible();
  await button(page, 'Play on').click();
  await playRounds(page, PETS, 1);
  await expect(heading(page, 'The winner: Foxes')).toBeVisible();
  await expect(teams(page)).toHaveText([/1 of 1 guessed/, /0 of 1 guessed/]);
  await expect(page.getByText('the last word is not counted')).toBeVisible();
  await expectAccessible(page);

  await startWith(page, '');
  await currentWord(page, PETS);
  await expect(page.getByText('Word 1 of 3')).toBeVisible();
});

test('teams take turns within a round of Wheel, and every word counts', async ({ page }) => {
  await page.goto(`#/class/projector/${linkTo({ 'It barks': 'dog' }, { variant: 'wheel' })}`);
  await startWith(page, 'Owls\nFoxes');
  await expect(teams(page).first()).toHaveAttribute('aria-current');
  const answer = page.getByRole('textbox', { name: /^Guess the whole/ });
  await answer.fill('cat');
  await answer.press('Enter');
  await expect(teams(page).last()).toHaveAttribute('aria-current');
  await playRounds(page, PETS, 1);
  await expect(teams(page)).toHaveText([/Owls.*0 of 1 guessed/, /Foxes.*1 of 1 guessed/]);
});

for (const [width, height] of [
  [1024, 768],
  [1920, 1080],
] as const) {
  test(`the game fills a screen of ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`#/class/projector/${linkTo(PETS)}`);
    await expectState(page, 'playing');
    await expectFitted(page);
    const sizeOf = (text: Locator) =>
      text.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
    expect(await sizeOf(page.getByText(/^It \w+$/))).toBeGreaterThanOrEqual(
      await sizeOf(key(page, 'A')),
    );

    const titleOf = (part: string) => `The Lion, the Witch and the Wardrobe ${part}`;
    const long = Object.fromEntries(
      [...'ABCDEF'].map((part) => ['A long hint. '.repeat(12) + part, titleOf(part)]),
    );
    await page.goto(`#/class/projector/${linkTo(long, { variant: 'movies' })}`);
    await expect(page.getByText('A long hint.')).toBeVisible();
    await startWith(page, 'Owls\nFoxes\nBadgers\nHedgehogs\nOtters\nHares');
    await expect(teams(page)).toHaveCount(6);
    await expect(page.getByText('Total')).toHaveCount(0);
    await expectFitted(page);

    await button(page, 'Full screen').click();
    await expect(button(page, 'Leave full screen')).toBeVisible();
    await giveUp(page);
    await expectFitted(page);
  });
}
