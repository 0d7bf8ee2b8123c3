import { expectState, key, lettersOf, openGame, peekAnswer, tiles, win } from './support/game';
import { readRecord } from './support/storage';
import { deafTab } from './support/tabs';
import { expect, test } from './support/test';

const roundsIn = async (page, slot) =>
  (await readRecord(page, `save/${slot}`)).data.game.match.totals[0].rounds;

test('open tabs follow each other, and say so', async ({ page, context }) => {
  await openGame(page, 'word-list');
  const [first, ...rest] = lettersOf(await peekAnswer(page, 'word-list'));
  const other = await context.newPage();
  await openGame(other, 'word-list');
  await page.keyboard.press(first);
  await expect(key(other, first.toUpperCase())).toHaveAttribute('aria-disabled', 'true');
  await expect(other.getByText('This game went on in another tab.')).toBeVisible();

  await other.keyboard.type(rest.join(''));
  await expectState(page, 'won');
  expect(await roundsIn(page, 'word-list')).toBe(1);
});

for (const variant of ['movies', 'daily']) {
  test(`a guess in a tab that is behind takes no win of ${variant} away`, async ({
    page,
    context,
  }) => {
    await openGame(page, variant);
    await peekAnswer(page, variant);
    const behind = await deafTab(context);
    await openGame(behind, variant);
    await win(page, variant);
    await expect.poll(() => roundsIn(page, variant)).toBe(1);
    const won = await readRecord(page, `save/${variant}`);

    await expectState(behind, 'playing');
    await behind.keyboard.press('z');
    await expectState(behind, 'won');
    await expect(behind.getByText('This game went on in another tab.')).toBeVisible();
    await page.reload();
    await expect(tiles(page)).toHaveText(won.data.game.round.word);
    expect(await readRecord(page, `save/${variant}`)).toEqual(won);
  });
}

test('a setting in a tab that is behind undoes no other', async ({ page, context }) => {
  const behind = await deafTab(context);
  await behind.goto('#/settings');
  await behind.getByRole('radio', { name: 'Balloons' }).waitFor();
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  const stored = async () => (await readRecord(page, 'preferences/player'))?.data;
  await expect.poll(stored).toMatchObject({ theme: 'dark' });
  await behind.getByRole('radio', { name: 'Balloons' }).check();
  await expect.poll(stored).toMatchObject({ theme: 'dark', picture: 'balloons' });
});
