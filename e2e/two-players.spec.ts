import { expectAccessible } from './support/accessibility';
import { expectState, tiles, typeLetters } from './support/game';
import { deafTab } from './support/tabs';
import { expect, test } from './support/test';

const score = (page) => page.getByRole('group', { name: 'Score' }).locator('.badge');

async function setWord(page, word, button) {
  await page.getByLabel('Secret word').fill(word);
  await page.getByRole('button', { name: button }).click();
}

test('two players at one device swap and keep score, also over a reload', async ({ page }) => {
  await page.goto('#/two-players');
  await expect(page.getByLabel('Secret word')).toHaveAttribute('type', 'password');
  await setWord(page, '300', 'Play on this device');
  await expect(page.getByRole('alert')).toContainText('no letter to guess');
  await expectAccessible(page);

  await page.getByLabel('Your name').fill('Red');
  await page.getByLabel('Who guesses').fill('Blue');
  await page.getByLabel('Hint').fill('Eight arms');
  await setWord(page, 'octopus', 'Play on this device');
  await expectState(page, 'playing');
  await expect(page.getByText('Eight arms')).toBeVisible();
  expect(await page.content()).not.toContain('octopus');
  await expectAccessible(page);
  await typeLetters(page, 'octpus');
  await expect(score(page)).toHaveText(['Red: 0', 'Blue: 1']);

  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Blue, set a secret word' })).toBeFocused();
  await setWord(page, 'octopus', 'Play on this device');
  await expectState(page, 'playing');
  await typeLetters(page, 'oz');
  await page.reload();
  await expect(tiles(page)).toHaveText('o__o___');
  await typeLetters(page, 'abdef');
  await expect(score(page)).toHaveText(['Blue: 2', 'Red: 0']);
  await page.reload();
  await expectState(page, 'lost');
  await expect(score(page)).toHaveText(['Blue: 2', 'Red: 0']);
});

test('a challenge link carries the word there, and the reply the score back', async ({
  page,
  browser,
}) => {
  await page.goto('#/two-players');
  await page
    .getByLabel(/^Language/)
    .last()
    .selectOption('es');
  await setWord(page, 'mañana', 'Make a challenge link');
  const link = await page.getByLabel('Challenge link').inputValue();
  expect(decodeURIComponent(link)).not.toMatch(/ma.ana/i);
  await expectAccessible(page);

  const device = await browser.newContext({ serviceWorkers: 'block' });
  const friend = await device.newPage();
  await friend.goto(link);
  await expectState(friend, 'playing');
  await typeLetters(friend, 'man');
  await expect(tiles(friend)).toHaveText('ma_ana');
  await friend.getByRole('button', { name: 'Ñ' }).click();
  await friend.getByRole('button', { name: 'Swap' }).click();
  await setWord(friend, 'sol', 'Make a challenge link');
  const reply = await friend.getByLabel('Challenge link').inputValue();
  await friend.reload();
  await expect(friend.getByLabel('Challenge link')).toHaveValue(reply);
  await expect(friend.getByLabel('Secret word')).toBeHidden();
  await device.close();

  await page.goto(reply);
  await expect(tiles(page)).toHaveText('___');
  await expect(score(page)).toHaveText(['Player 2: 1', 'Player 1: 0']);
  await page.goto('#/two-players');
  await expect(page.getByRole('region', { name: 'Matches by link' })).toContainText(
    /Player 2: 1.*Player 1: 0.*Your turn to guess/,
  );
  await page.goto(reply.slice(0, -6));
  await expect(page.getByRole('alert')).toContainText(/cut|damaged/);
});

test('an older tab takes no point away, and a reset can be undone', async ({ page, context }) => {
  const behind = await deafTab(context);
  await behind.goto('#/two-players');
  await behind.getByLabel('Secret word').waitFor();
  await page.goto('#/two-players');
  await setWord(page, 'ox', 'Play on this device');
  await expectState(page, 'playing');
  await typeLetters(page, 'ox');
  await page.getByRole('button', { name: 'Swap' }).click();
  await page.getByRole('button', { name: 'Reset the score' }).click();
  await expect(score(page)).toHaveText(['Player 2: 0', 'Player 1: 0']);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(score(page)).toHaveText(['Player 2: 1', 'Player 1: 0']);

  await setWord(behind, 'привет', 'Play on this device');
  await expectState(page, 'playing');
  await expect(score(page)).toHaveText(['Player 1: 0', 'Player 2: 1']);
  expect(await page.locator('app-keyboard button').count()).toBeGreaterThan(29);
});

test('a rematch is a new link, and a full stop after a link changes nothing', async ({
  page,
  browser,
}) => {
  const device = await browser.newContext({ serviceWorkers: 'block' });
  const friend = await device.newPage();
  const links = [];
  for (let match = 0; match < 2; match++) {
    await page.goto('#/two-players');
    await setWord(page, 'ox', 'Make a challenge link');
    links.push(await page.getByLabel('Challenge link').inputValue());
    await page.goto(links[match]);
    await expect(page.getByRole('heading', { name: 'Waiting for Player 2' })).toBeVisible();
    await friend.goto(links[match]);
    await expectState(friend, 'playing');
    await typeLetters(friend, 'ox');
    await expectState(friend, 'won');
  }
  await friend.goto('about:blank');
  await friend.goto(`${links[0]}.`);
  await expectState(friend, 'won');
  await device.close();
});
