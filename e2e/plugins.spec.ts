import { cpSync, writeFileSync } from 'node:fs';
import { linkTo, openAs, PETS } from './support/class';
import { expectState, key, lettersOf, openPanel, peekAnswer, typeLetters } from './support/game';
import { serveSite } from './support/site';
import { readRecord } from './support/storage';
import { expect, test } from './support/test';

const EXAMPLES = ['all-together.mjs', 'against-the-clock.mjs'];

/** The built site, with files put beside it and listed as a host would. */
async function siteWith(list: string[], files: Record<string, string> = {}) {
  const folder = test.info().outputDir;
  cpSync('dist/app', folder, { recursive: true });
  cpSync('examples', folder, { recursive: true });
  const all = { ...files, 'plugins.json': JSON.stringify(list) };
  for (const [name, text] of Object.entries(all)) writeFileSync(`${folder}/${name}`, text);
  return serveSite(folder);
}

test('a listed file has a card, options, a save, statistics and class links', async ({ page }) => {
  const site = await siteWith(EXAMPLES);
  const savedRound = async () => (await readRecord(page, 'save/all-together'))?.data.game.round;
  await page.goto(site.url);
  await page.getByRole('link', { name: 'All together' }).click();
  await expectState(page, 'playing');

  await openPanel(page, 'Options');
  await page.getByLabel('Team name').fill('Foxes');
  await page.getByLabel('Team name').blur();
  await expect.poll(savedRound).toMatchObject({ options: { team: 'Foxes' } });
  const [first, ...rest] = lettersOf(await peekAnswer(page, 'all-together'));
  await key(page, first.toUpperCase()).click();
  await expect.poll(savedRound).toMatchObject({ turns: [{ outcome: { passedTurn: true } }] });

  await page.reload();
  await expect(page.getByText('Team: Foxes').first()).toBeVisible();
  await openPanel(page, 'Inspector');
  await expect(page.getByText('passedTurn: "Ben"')).toBeVisible();
  await typeLetters(page, rest);
  await expectState(page, 'won');
  await page.goto(`${site.url}#/statistics`);
  await expect(page.getByText('All together').first()).toBeVisible();

  const link = linkTo(PETS, { variant: 'all-together', options: { team: 'Bees' } });
  await openAs(page, `${site.url}#/class/play/${link}`);
  await expect(page.getByText('Team: Bees').first()).toBeVisible();
  site.close();
});

test('a deadline outlasts a reload, and the page ends the round', async ({ page }) => {
  const site = await siteWith(EXAMPLES);
  await page.clock.install();
  await page.goto(`${site.url}#/play/against-the-clock`);
  await peekAnswer(page, 'against-the-clock');
  await page.clock.fastForward(16_000);
  await page.reload();
  await expectState(page, 'playing');
  await page.clock.fastForward(16_000);
  await expectState(page, 'lost');
  await expect(page.getByText('You ran out of time.').first()).toBeVisible();
  site.close();
});

test('each plug-in that fails is named, and the other games play', async ({ page, faults }) => {
  const files = {
    'throws.mjs': 'throw new Error("Oops")',
    'hangs.mjs': 'await new Promise(() => {})',
    'empty.mjs': '',
    'ticks.mjs': `import base from './buy-a-vowel.mjs'; export default { ...base, onTick() {} }`,
  };
  const site = await siteWith([...Object.keys(files), 'missing.mjs', '../outside.mjs'], files);
  await page.goto(site.url);
  await expect(page.getByRole('alert').filter({ hasText: /plug-in|variant/ })).toHaveText(
    [
      /throws\.mjs.*Oops/,
      /hangs\.mjs.*too long/,
      /empty\.mjs.*its definition/,
      /“onTick”/,
      /missing\.mjs/,
      /outside\.mjs.*not one of this site’s files/,
    ],
    { timeout: 20_000 },
  );
  await page.getByRole('link', { name: 'Buy a vowel' }).click();
  await expectState(page, 'playing');
  // The browser reports the missing file too.
  expect(faults.splice(0)).toEqual([expect.stringContaining('404')]);
  site.close();
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a plug-in plays offline after one visit', async ({ page }) => {
    const site = await siteWith(EXAMPLES);
    await page.goto(site.url);
    await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 60_000 });
    site.close();
    await page.goto(`${site.url}#/play/all-together`);
    await page.reload();
    await expectState(page, 'playing');
  });
});
