import { expect, type Page } from '@playwright/test';
import { builtInVariants } from 'guess-the-word/variants';
import { linkTo } from './class';
import { expectState } from './game';

/** A screen is an address, and the steps that lead on from it. Each step's screen is checked too. */
export type Screen = [name: string, address: string, ...steps: Step[]];
type Step = (page: Page) => Promise<unknown>;

// A player's own texts are in a third alphabet, so that any Latin letter is suspect.
const WORDS = { гавкає: 'пес', муркоче: 'кіт' };
const ROWS = 'пес, гавкає\nкіт, муркоче\n300, число';
const link = linkTo(WORDS, { name: 'Тварини', language: 'uk' });

const playing: Step = (page) => expectState(page, 'playing');
const pressPrimary: Step = (page) => page.locator('main button.primary:visible').first().click();
const type =
  (text: string): Step =>
  (page) =>
    page.locator('main :is(textarea, input):read-write:visible').first().fill(text);
const paste: Step = async (page) => {
  await page.locator('main textarea:visible').first().fill(ROWS);
  await expect(page.locator('main table').first()).toContainText('муркоче');
  await page.locator('app-language-field select').first().selectOption('uk');
};
const guess: Step = (page) => page.locator('app-keyboard button:visible').first().click();
const guessToTheEnd: Step = async (page) => {
  const keys = page.locator('app-keyboard button');
  // all() does not wait, and a board can arrive after its round.
  await keys
    .or(page.locator('[data-state]:not([data-state=playing])'))
    .first()
    .waitFor({ state: 'attached' });
  for (const key of await keys.all()) {
    if ((await page.locator('[data-state=playing]').count()) === 0) return;
    await key.evaluate((button: HTMLElement) => button.click());
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
};

const next: Step = (page) => page.locator('[data-next]').click();
/** Goes to another part of the same assignment. */
const part =
  (name: string): Step =>
  async (page) => {
    await page.waitForURL(/\/work\//);
    await page.goto(page.url().replace(/\/\w+$/, `/${name}`));
  };
const handIn: Step = async (page) => {
  const code = page.locator('app-hand-in textarea');
  await expect(code).not.toHaveValue('');
  await page.goto(`#/class/hand-in/${await code.inputValue()}`);
};
const round = [playing, guessToTheEnd, next];

/** By area. An area's screens are visited in order on one device, which keeps what they store. */
export const SCREENS: Record<string, Screen[]> = {
  games: [
    ['a new player’s home', '#/'],
    ['a new player’s statistics', '#/statistics'],
    ...builtInVariants.map(({ id }): Screen => [id, `#/play/${id}`, playing, guess, guessToTheEnd]),
    ['home', '#/'],
    ['statistics', '#/statistics'],
  ],
  pages: [
    ['settings', '#/settings'],
    ['two players', '#/two-players', type('Оля')],
    ['a damaged challenge', '#/two-players/challenge/0'],
    ['Stump the coach', '#/stump', pressPrimary],
    ['no such game', '#/play/0'],
    ['no such page', '#/0'],
    ['my lists', '#/lists', paste, pressPrimary],
    ['no such list', '#/lists/0'],
  ],
  class: [
    ['the teacher’s page', '#/class'],
    ['setting work', '#/class/set', paste, pressPrimary],
    ['a new class', '#/class/new', type('Клас'), pressPrimary],
    [
      'an assignment',
      `#/class/results/${link}`,
      ...['share', 'change', 'sheet', 'worksheet'].map(part),
    ],
    [
      'the pupil’s page',
      `#/class/play/${link}`,
      type('Оля'),
      pressPrimary,
      ...round,
      ...round,
      handIn,
    ],
    ['the pupil’s assignments', '#/class/mine'],
    ['joining with no server', '#/join'],
    ['results', `#/class/results/${link}`],
    ['classes', '#/class/results'],
    ['the markbook', '#/class/markbook/none'],
    ['a damaged class link', '#/class/play/0'],
    ['the projector', `#/class/projector/${link}`, ...round, ...round],
  ],
};
