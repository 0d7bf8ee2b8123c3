import { expectAccessible } from './support/accessibility';
import {
  button,
  currentWord,
  heading,
  link as linkNamed,
  pasteWords,
  PETS,
  scan,
} from './support/class';
import { expectState, key } from './support/game';
import { expectConnection, joinAs, LAPTOP, test } from './support/live';
import { expect } from './support/test';

const WORDS = { ...PETS, 'It neighs': 'horse' };

async function solve(phone, word) {
  await phone.getByRole('textbox', { name: /^Guess the whole/ }).fill(word);
  await phone.keyboard.press('Enter');
  await expectState(phone, 'won');
}

async function miss(phone, letters) {
  for (const letter of letters) await key(phone, letter).press('Enter');
}
const expectMissed = (phone, letter) => expect(key(phone, letter)).toHaveAccessibleName(/miss/);

/** The wall ignores a second press that follows at once. */
async function press(wall, name) {
  await wall.waitForTimeout(700);
  await button(wall, name).click();
}

test('a teacher and four phones play to the podium, whatever breaks', async ({
  device,
  served,
}) => {
  test.slow();
  const wall = await device(LAPTOP);
  await wall.goto('#/class');
  await linkNamed(wall, 'Open a room').click();
  await pasteWords(wall, WORDS, 'Pets');
  await wall.getByLabel('Teams').selectOption('2');
  await button(wall, 'Open the room').click();
  const link = await scan(wall.locator('app-lobby app-qr-code'));
  const code = link.split('/').at(-1);
  await expect(wall.locator('app-code-tiles')).toHaveText(code);

  const [ana, ben, cy, dee] = [await device(), await device(), await device(), await device()];
  await test.step('pupils join, and the teacher keeps order', async () => {
    await joinAs(ana, 'Ana', link);
    await joinAs(ben, '<b>Ben', link);
    await cy.goto('#/');
    await cy.getByLabel('Game code').fill('BBBBBB');
    await button(cy, 'Join').click();
    await expect(cy.getByRole('alert')).toContainText('No game has this code');
    await cy.getByLabel('Game code').fill(` ${code.toLowerCase()}`);
    await button(cy, 'Join').click();
    await joinAs(cy, 'Cy');
    await expect(wall.locator('app-lobby li')).toContainText(['Ana', '<b>Ben', 'Cy']);
    await expectAccessible(wall);

    await button(wall, 'Pupils (3)').click();
    await button(wall, 'Rename <b>Ben').click();
    await wall.getByLabel('Name of <b>Ben').fill('Ben');
    await wall.keyboard.press('Enter');
    await expect(heading(ben, 'You are in, Ben!')).toBeVisible();
    await button(wall, 'Remove Cy').click();
    await expect(cy.getByRole('alert')).toContainText('taken you out');
    await button(wall, 'Let back in').click();
    await expect(heading(cy, 'You are in, Cy!')).toBeVisible();
    await wall.keyboard.press('Escape');

    await button(wall, 'Lock the room').click();
    await expect(wall.getByText('The room is locked')).toBeVisible();
    await joinAs(dee, 'Dee', link);
    await expect(dee.getByRole('alert')).toContainText('locked');
    await button(wall, 'Lock the room').click();
  });

  await press(wall, 'Start');
  const first = await currentWord(ana, WORDS);
  await test.step('a latecomer, a reload, a second tab and a cut network', async () => {
    await joinAs(dee, 'Dee');
    await solve(ana, first);
    await expect(wall.getByText('1 of 4 finished')).toBeVisible();
    await expect(wall.locator('main')).not.toContainText(first);
    await expectAccessible(wall);
    await expectAccessible(ana);

    await miss(ben, 'Z');
    await expectMissed(ben, 'Z');
    await ben.reload();
    await expectMissed(ben, 'Z');
    const tab = await ben.context().newPage();
    await tab.goto(link);
    await solve(tab, first);
    await expectState(ben, 'won');
    await tab.close();

    await cy.context().setOffline(true);
    await expectConnection(cy, /Not connected/);
    await miss(cy, 'ZQ');
    await expect(cy.getByText('2 moves are waiting to be sent.')).toBeVisible();
    await cy.goto('about:blank');
    await cy.context().setOffline(false);
    await cy.goto(link);
    await expectMissed(cy, 'Q');
    await solve(cy, first);

    await miss(dee, 'ZQXJKV');
    await expectState(dee, 'revealed');
    await expect(wall.locator('app-leaderboard app-tiles')).toHaveAccessibleName(first);
    await expect(dee.getByText(`The answer: ${first}`)).toBeVisible();
    await expect(wall.locator('app-rank-bars').first().locator('bdi')).toHaveText([
      'Ana',
      'Ben',
      'Cy',
    ]);
    await expectAccessible(wall);
  });

  await test.step('the server is killed, and the teacher reloads', async () => {
    await press(wall, 'Next word');
    const word = await currentWord(ana, WORDS);
    await miss(ben, 'Z');
    await expectMissed(ben, 'Z');
    await served.kill();
    await expectConnection(wall, /Not connected/);
    await miss(ben, 'Q');
    await served.start();
    await expectMissed(ben, 'Q');
    await expectMissed(ben, 'Z');
    await wall.reload();
    await button(wall, 'Pause').click();
    await expect(heading(ana, 'Paused')).toBeVisible();
    await button(wall, 'Play on').click();
    await solve(ana, word);
    await solve(ben, word);
    await press(wall, 'Show the answer');
    await expectState(cy, 'revealed');
  });

  await test.step('a new device, a skipped word and the clock', async () => {
    await press(wall, 'Next word');
    await expectState(cy, 'playing');
    await miss(cy, 'Z');
    await expectMissed(cy, 'Z');
    const borrowed = await device();
    await joinAs(borrowed, 'cy', link);
    await button(borrowed, 'That is me').click();
    const check = await borrowed.locator('app-code-tiles').textContent();
    await button(wall, '1 new device asks').click();
    await expect(wall.getByRole('dialog')).toContainText(`It shows the number ${check}`);
    await button(wall, 'Give it the seat').click();
    await expectMissed(borrowed, 'Z');
    await expect(cy.getByRole('textbox', { name: 'Your name' })).toBeVisible();
    await wall.keyboard.press('Escape');

    await wall.getByLabel('Clock').selectOption('120');
    await press(wall, 'Skip this word');
    await expect(wall.getByText('Word 4 of 4')).toBeVisible();
    for (const page of [wall, ana]) await expect(page.getByRole('timer')).toHaveText(/^[12]:/);
    await press(wall, 'Show the answer');
  });

  await press(wall, 'Show the podium');
  await expect(wall.locator('.winners bdi')).toHaveText(['Ana', 'Ben', 'Cy']);
  await expect(heading(wall, 'The hardest words')).toBeVisible();
  await expect(wall.locator('main')).not.toContainText('Dee');
  await expect(ana.getByText('You are in place 1!')).toBeVisible();
  await expect(heading(dee, 'Well played, Dee!')).toBeVisible();
  await expect(dee.getByText('place')).toHaveCount(0);
  await expectAccessible(wall);

  await button(wall, 'See the marks').click();
  await expect(wall.getByRole('row', { name: /^Ana/ })).toContainText('2 of 3');
  await expectAccessible(wall);
});

for (const game of ['Classic', 'Buy a vowel']) {
  test(`${game} plays a teacher’s list live`, async ({ device, served }) => {
    await served.kill();
    await served.start('--plugin', 'examples/buy-a-vowel.mjs');
    const wall = await device(LAPTOP);
    await wall.goto('#/class');
    await linkNamed(wall, 'Open a room').click();
    await pasteWords(wall, { 'It barks': 'dog' }, 'Pets');
    await wall.getByRole('combobox', { name: 'Game', exact: true }).selectOption(game);
    await button(wall, 'Open the room').click();
    const phone = await device();
    await joinAs(phone, 'Ana', await scan(wall.locator('app-lobby app-qr-code')));
    await press(wall, 'Start');

    for (const letter of 'DG') {
      await key(phone, letter).press('Enter');
      await expect(key(phone, letter)).toHaveAttribute('aria-disabled', 'true');
    }
    await expect(phone.locator('main')).toContainText(
      game === 'Classic' ? 'GUESSES REMAINING' : 'Consonants to find: 0',
    );
    await key(phone, 'O').press('Enter');
    await expectState(phone, 'won');
    await expect(wall.locator('main')).toContainText('Ana');
  });
}
