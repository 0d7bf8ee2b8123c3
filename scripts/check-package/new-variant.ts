// A developer's first minutes: from `hangman new` to a room of three friends.
import assert from 'node:assert/strict';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium, expect as hastyExpect, type Page } from '@playwright/test';
import { launchOptions } from '../../e2e/support/browser';
import { whileServing } from './command';
import { commandIn, execute } from './installation';

const PLUGIN = 'my-game/my-game.mjs';
const expect = hastyExpect.configure({ timeout: 30_000 });
const press = (page: Page, name: string) => page.getByRole('button', { name }).click();

async function tryWord(page: Page, word: string): Promise<void> {
  await page.locator('[data-answer]').fill(word);
  await press(page, 'Check');
}

export async function checkNewVariant(folder: string): Promise<void> {
  execute(folder, [commandIn(folder), 'new', 'my-game']);
  assert.match(execute(folder, [commandIn(folder), 'check', PLUGIN]), /✓ every round ends/);
  // This project's own jest stands in for `npm install`.
  symlinkSync(resolve('node_modules'), join(folder, 'my-game/node_modules'));
  execute(join(folder, 'my-game'), [resolve('node_modules/.bin/tsc'), '-p', 'jsconfig.json']);

  const browser = await chromium.launch(launchOptions);
  const play = async (baseURL: string) => {
    const open = () => browser.newPage({ baseURL });
    const host = await open();
    await edit(host, folder);
    await playWithFriends(host, [await open(), await open()]);
  };
  await whileServing(folder, play, PLUGIN).finally(() => browser.close());
  execute(join(folder, 'my-game'), ['npm', 'test']);
}

/** Each save shows in the open page. A round of it is saved as a second spec. */
async function edit(page: Page, folder: string): Promise<void> {
  const source = readFileSync(join(folder, PLUGIN), 'utf8');
  const save = (text: string) => writeFileSync(join(folder, PLUGIN), text);
  await page.goto('#/play/my-game');
  await expect(page.locator('app-tile-rows')).toBeVisible();

  const line = source.split('\n').findIndex((text) => text.includes('board:')) + 1;
  save(source.replace('rowsOf(round), isGrid', 'noSuchName(round), isGrid'));
  await expect(page.locator('app-stage')).toContainText(`(my-game.mjs, line ${line})`);

  save(source.replace("'My game'", "'Cats'").replace("pack('animals')", "({ words: ['cat'] })"));
  await expect(page.getByRole('heading', { name: 'Cats' })).toBeVisible();
  const length = await page.locator('app-tile-rows .next span').count();
  await tryWord(page, 'x'.repeat(length));
  await page.getByRole('button', { name: 'Inspector' }).click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Save as a jest test'),
  ]);
  await file.saveAs(join(folder, 'my-game', file.suggestedFilename()));
}

async function playWithFriends(host: Page, guests: Page[]): Promise<void> {
  await host.goto('#/friends');
  await host.getByLabel('Game', { exact: true }).selectOption({ label: 'Cats' });
  await press(host, 'Invite friends');
  const invitation = await host.getByLabel('Invitation link').inputValue();
  const everyone = [host, ...guests];
  for (const [at, page] of everyone.entries()) {
    await page.goto(invitation);
    await page.getByLabel('Your name').fill(['Ana', 'Ben', 'Cy'][at]!);
    await press(page, 'Join');
    await expect(page.getByText('You are in')).toBeVisible();
  }
  await press(host, 'Start');
  for (const page of everyone) {
    await tryWord(page, 'cot');
    await expect(page.locator('[data-mark=right]')).toHaveCount(2);
    await tryWord(page, 'cat');
  }
  for (const page of everyone)
    await expect(page.getByRole('button', { name: 'Rematch' })).toBeVisible();
}
