// Letter grid, a room of friends, and the wall.
import { newToken, ServerConnection } from 'guess-the-word/classroom';
import { firstValueFrom } from 'rxjs';
import { expectAccessible } from './support/accessibility';
import { button, exported, heading, link, pasteWords } from './support/class';
import { expectState, key, openGame, openPanel, peekAnswer } from './support/game';
import { joinAs, test } from './support/live';
import { writeList } from './support/storage';
import { expect } from './support/test';

async function tryWord(page, word) {
  for (const letter of word.toUpperCase()) await key(page, letter).click();
  await button(page, 'Check').click();
}
const marksIn = (page) =>
  page
    .locator('app-tile-rows [data-mark]')
    .evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.mark));

test('Letter grid marks tiles and keys, refuses what is no word, and shares a link', async ({
  device,
}) => {
  const page = await device();
  await openGame(page, 'letter-grid');
  await expect(page.getByText('Word of the day')).toBeVisible();
  await expect(button(page, 'Coach')).toHaveCount(0);
  const answer = await peekAnswer(page, 'letter-grid');
  await tryWord(page, 'qqqqq');
  await expect(page.locator('app-stage')).toContainText('is not in the word list');
  await page.locator('[data-answer]').fill('');
  await tryWord(page, 'orate');
  await expect.poll(() => marksIn(page)).toHaveLength(5);
  await expect(key(page, 'O')).toHaveAccessibleName(/in its place|elsewhere|not in the word/);
  await page.reload();
  await expect.poll(() => marksIn(page)).toHaveLength(5);
  await key(page, answer[0].toUpperCase()).click();
  await expectAccessible(page);
  await tryWord(page, answer.slice(1));
  await expectState(page, 'won');
  await expect(page.locator('app-ending pre')).toHaveText(
    /2\/6\n.+\n🟩🟩🟩🟩🟩\nhttp.*#\/play\/letter-grid$/u,
  );
  await expectAccessible(page);

  await openPanel(page, 'Inspector');
  expect(String(await exported(page, 'Save as a jest test'))).toContain(`"word": "${answer}"`);
  const buffer = await exported(page, 'Save the round');
  const other = await device({ viewport: { width: 1280, height: 800 } });
  await other.goto('#/play/classic?panel=inspector');
  await other
    .locator('app-round-files input')
    .setInputFiles({ name: 'round.json', mimeType: 'application/json', buffer });
  await expect(other.getByText('Step 3 of 3: won.')).toBeVisible();
  await button(other, 'Back').click();
  await expect(other.getByText('Step 2 of 3: playing.')).toBeVisible();
  await expectAccessible(other);
});

test('one press on the home page gives an invitation, with the first games in view', async ({
  device,
}) => {
  const page = await device();
  await page.goto('');
  await expect(page.locator('.game').nth(2)).toBeInViewport();
  await expectAccessible(page);
  await link(page, 'Invite friends').click();
  await expect(page.getByLabel('Invitation link')).toHaveValue(/#\/join\/\w{6}$/);
  await expectAccessible(page);
  const [privacy] = await Promise.all([
    page.context().waitForEvent('page'),
    link(page, 'What this site keeps').click(),
  ]);
  await expect(privacy.getByText(/up to 400 days/)).toBeVisible();
  await expectAccessible(privacy);
});

test('three friends play, go on without the host, and have a rematch', async ({ device }) => {
  const [host, ben, cy] = [await device(), await device(), await device()];
  await host.goto('#/friends');
  await writeList(host, 'One', ['abbey']);
  await host.reload();
  await host.getByLabel('Game', { exact: true }).selectOption({ label: 'Letter grid' });
  await host.getByLabel('Words', { exact: true }).selectOption({ label: 'One' });
  await expectAccessible(host);
  await button(host, 'Invite friends').click();
  const invitation = await host.getByLabel('Invitation link').inputValue();
  await joinAs(host, 'Ana');
  await joinAs(ben, 'Ben', invitation);
  await joinAs(cy, 'Cy', invitation);
  await expect(host.getByRole('list', { name: 'Players' }).locator('bdi')).toHaveText([
    'Ana',
    'Ben',
    'Cy',
  ]);
  await expect(host.locator('main')).not.toContainText(/teacher/i);
  await expectAccessible(host);
  await button(ben, 'Start').click();
  await tryWord(host, 'abbey');
  await expectState(host, 'won');
  await host.close();

  await tryWord(ben, 'babes');
  await expect
    .poll(() => marksIn(ben))
    .toEqual(['elsewhere', 'elsewhere', 'right', 'right', 'absent']);
  await tryWord(ben, 'crane');
  await tryWord(cy, 'babes');
  await expect.poll(() => marksIn(cy)).toHaveLength(5);
  await tryWord(cy, 'abbey');
  await tryWord(ben, 'abbey');
  await expect(ben.getByText(/Going on in/)).toBeVisible();
  await expectAccessible(cy);
  await expect(heading(ben, 'Well played, Ben!')).toBeVisible();
  await expect(ben.locator('app-rank-bars bdi')).toHaveText(['Ana', 'Cy', 'Ben']);
  await expectAccessible(ben);
  await button(ben, 'Rematch').click();
  await button(cy, 'Join the rematch').click();
  await expect(ben.getByRole('list', { name: 'Players' }).locator('bdi')).toHaveText(['Ben', 'Cy']);
});

test('the wall shows progress without a letter, and twelve tied winners', async ({
  device,
  served,
}) => {
  const wall = await device({ viewport: { width: 1920, height: 1080 } });
  await wall.goto('#/class/set');
  await pasteWords(wall, { 'Monks live there': 'abbey' }, 'Places');
  await wall.getByLabel('Live room').check();
  await wall.getByLabel('Game', { exact: true }).selectOption({ label: 'Letter grid' });
  await button(wall, 'Open the room').click();
  await expect(wall).toHaveURL(/#\/live\/\w{6}$/);
  const code = wall.url().slice(-6);
  const names =
    'Alexandria Bartholomew Cy Dee Ewa Farouk Gwendolyn Hiro Ines Jo Kwame Liv Mo'.split(' ');
  const pupils = names.map((name) => ({
    name,
    token: newToken(),
    line: new ServerConnection(served.url),
  }));
  const send = ({ line, token }, number, text) =>
    line.ask('move', { code, token, number, word: 1, move: { kind: 'answer', text } });
  try {
    for (const { name, token, line } of pupils) {
      await firstValueFrom(line.connected$);
      await line.ask('join', { code, token, name });
    }
    await expect(wall.locator('app-lobby li')).toHaveCount(13);
    await expectAccessible(wall);
    await button(wall, 'Start').click();
    await expect(wall.locator('.count')).toBeVisible();
    await expect(wall.locator('app-open-word')).toBeVisible();
    await Promise.all(
      pupils.map((pupil, at) => send(pupil, 1, ['babes', 'crane', 'alley'][at % 3])),
    );
    await expect(wall.locator('.players [data-mark]')).toHaveCount(65);
    expect(await wall.locator('.players').innerText()).not.toMatch(/\p{L}/u);
    await expectAccessible(wall);
    // Past fifty seconds speed earns nothing, so all twelve are level.
    await served.kill();
    served.daysLater = 0.001;
    await served.start();
    for (const { line } of pupils) await firstValueFrom(line.connected$);
    await Promise.all(pupils.slice(0, 12).map((pupil) => send(pupil, 2, 'abbey')));
    await expect(wall.locator('.solved')).toHaveCount(12);
    await expectAccessible(wall);
    await button(wall, 'Show the answer').click();
    await expect(button(wall, 'Show the podium')).toBeVisible();
    await expectAccessible(wall);
    await button(wall, 'Show the podium').click();
    const winners = wall.locator('.winners bdi');
    await expect(winners).toHaveCount(12);
    await expectAccessible(wall);
    for (const winner of await winners.all()) {
      await expect(winner).toBeInViewport({ ratio: 1 });
      const size = await winner.evaluate((name) => parseFloat(getComputedStyle(name).fontSize));
      expect([size >= 30, (await winner.boundingBox()).height < 2 * size]).toEqual([true, true]);
    }
  } finally {
    for (const { line } of pupils) line.close();
  }
});
