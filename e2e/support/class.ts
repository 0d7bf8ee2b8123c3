import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { writeClassLink, type ClassLink } from 'guess-the-word/records';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expectState, giveUp } from './game';
import { readRecordUnder } from './storage';

/** Words by their hints. The page holds no answer, so a test plays as a pupil does: by the hint. */
export type Answers = Record<string, string>;

export const PETS: Answers = { 'It barks': 'dog', 'It purrs': 'cat', 'It squeaks': 'mouse' };

export const button = (page: Page, name: string) => page.getByRole('button', { name });
export const heading = (page: Page, name: string) => page.getByRole('heading', { name });

export function linkTo(answers: Answers, changes: Partial<ClassLink> = {}): string {
  const written = writeClassLink({
    name: 'Pets',
    variant: 'word-list',
    lives: null,
    language: 'en',
    strictAccents: false,
    hintOnRequest: false,
    picture: 'snowman',
    entries: Object.entries(answers).map(([hint, word]) => ({ word, hint })),
    ...changes,
  });
  if (!written.ok) throw new Error(written.message);
  return written.text;
}

export async function currentWord(page: Page, answers: Answers): Promise<string> {
  await expectState(page, 'playing');
  return answers[(await page.locator('app-hint bdi').textContent())!]!;
}

async function guessWhole(page: Page, word: string) {
  await page.getByRole('textbox', { name: /^Guess the whole/ }).fill(word);
  await page.keyboard.press('Enter');
  await expectState(page, 'won');
}

/** By Space: a test is so quick that a click or Enter would be taken for a double one. */
export const goOn = (page: Page) => page.locator('[data-next]').press('Space');

/** Plays some rounds, missing the words named, and gives the words in the order that they came. */
export async function playRounds(
  page: Page,
  answers: Answers,
  count: number,
  missed: string[] = [],
) {
  const played = [];
  while (played.length < count) {
    const word = await currentWord(page, answers);
    await (missed.includes(word) ? giveUp(page) : guessWhole(page, word));
    await goOn(page);
    played.push(word);
  }
  return played;
}

/** Opens a class link, or any page that asks, as a child who is new on this device. */
export async function signIn(page: Pick<Page, 'getByRole'>, name: string) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await page.getByRole('button', { name: 'Start' }).click();
}

export async function openAs(page: Page, link: string, name = 'Ana') {
  await page.goto(link.includes('#') ? link : `#/class/play/${link}`);
  await signIn(page, name);
  await expectState(page, 'playing');
}

export async function resultCode(page: Page): Promise<string> {
  await expect(page.getByLabel('Result code')).toHaveValue(/^GTW-\w+-END$/);
  return page.getByLabel('Result code').inputValue();
}

export async function addCodes(page: Page, text: string) {
  await page.getByLabel('Paste the result codes').fill(text);
  await button(page, 'Add codes').click();
}

export const pupilLink = (page: Page) => page.getByRole('textbox', { name: 'Link for pupils' });

export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

/** On the page that sets work. */
export async function pasteWords(page: Page, answers: Answers, name: string, language = 'en') {
  const rows = Object.entries(answers).map(([hint, word]) => `${word}\t${hint}`);
  await page.getByLabel('Paste or type your words').fill(rows.join('\n'));
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.getByLabel('Language', { exact: true }).selectOption(language);
}

/** From the page that sets work to a link, on a static site. */
export async function assignPasted(page: Page, answers: Answers, name: string, language = 'en') {
  await pasteWords(page, answers, name, language);
  await button(page, 'Make the link').click();
  await expect(pupilLink(page)).toHaveValue(/#/);
  return pupilLink(page).inputValue();
}

export async function addClass(page: Page, name: string, register: string) {
  await page.goto('#/class');
  await link(page, 'Add a class').click();
  await page.getByLabel('Name of the class').fill(name);
  await page.getByLabel('Pupils, one on each line').fill(register);
  await expect(page.getByRole('table')).toBeVisible();
  await button(page, 'Make the class').click();
}

/** The markbook's rows, each as one text. */
export const expectRows = (page: Page, rows: string[]) =>
  expect(page.getByRole('table').locator('tbody tr')).toHaveText(rows, { useInnerText: true });

export async function scan(code: Locator) {
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  const options = { inversionAttempts: 'dontInvert' } as const;
  return jsQR(new Uint8ClampedArray(data), width, height, options)?.data;
}

export async function exported(page: Page, label: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFile(await file.path());
}

/** Waits until a run is stored with the next word dealt and so many turns taken in it. */
export async function expectRunSaved(page: Page, slot: string, finished: number, turns = 0) {
  const progress = async () => {
    const game = (await readRecordUnder(page, `save/${slot}/`))?.data.game;
    return [game?.match.deck.length, game?.match.finished.length, game?.round.turns.length];
  };
  await expect.poll(progress).toEqual([finished + 1, finished, turns]);
}
