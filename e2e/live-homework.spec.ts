import { expectAccessible } from './support/accessibility';
import { button, expectRows, link, pasteWords, PETS, playRounds, pupilLink } from './support/class';
import { expectState } from './support/game';
import { joinAs, LAPTOP, test } from './support/live';
import { expect, test as onStaticSite } from './support/test';

test('homework for no class takes guests by name, closes, and opens again', async ({
  device,
  served,
}) => {
  await served.kill();
  await served.start('--url', served.url, '--passphrase', 'open sesame');
  // The teacher uses an address that no phone could, as with --lan.
  const teacher = await device({
    ...LAPTOP,
    baseURL: served.url.replace('127.0.0.1', 'localhost'),
  });
  await teacher.goto('#/class/set');
  await pasteWords(teacher, PETS, 'Pets');
  await teacher.getByLabel('passphrase').fill('open sesame');
  await button(teacher, 'Continue').click();
  await expect(teacher.getByLabel('passphrase')).toHaveCount(0);
  const nextWeek = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 16);
  await teacher.getByLabel('Closing time').fill(nextWeek);
  await button(teacher, 'Set the homework').dblclick();
  const address = await pupilLink(teacher).inputValue();
  expect(address).toContain(`${served.url}#/join/`);
  const share = teacher.url();
  await expectAccessible(teacher);

  const tablet = await device();
  await joinAs(tablet, 'Ana', address);
  await playRounds(tablet, PETS, 1);
  await teacher.goto('#/class');
  await link(teacher, 'Markbook').click();
  await expectRows(teacher, ['Ana 1 of 3 started']);

  await button(tablet, 'Not Ana?').click();
  await joinAs(tablet, 'Ben');
  await playRounds(tablet, PETS, 3, ['cat']);
  await expect(tablet.getByText('You guessed 2 of 3')).toBeVisible();
  await button(tablet, 'Not Ben?').click();
  await button(tablet, 'Ana').click();
  await expectState(tablet, 'playing');
  await tablet.reload();
  await playRounds(tablet, PETS, 1);
  await expectRows(teacher, ['Ana 2 of 3 started', 'Ben 2 of 3 67%']);

  await teacher.goto(share);
  await button(teacher, 'Close now').click();
  await expect(tablet.getByText('This homework is closed.')).toBeVisible();
  await button(teacher, 'Open again').click();
  await expectState(tablet, 'playing');
  await expect(teacher.getByRole('heading', { name: 'Open until' })).toBeVisible();

  // Halfway through typing, the field holds another date.
  await link(teacher, 'Change').click();
  const before = await teacher.getByLabel('Closing time').inputValue();
  await teacher.getByLabel('Closing time').pressSequentially('01');
  await teacher.reload();
  await expect(teacher.getByLabel('Closing time')).toHaveValue(before);
  await teacher.getByText('Correct the words and hints').click();
  for (const number of [1, 2, 3])
    await teacher.getByLabel(`Hint ${number}`).fill(`Mended ${number}`);
  await expectAccessible(teacher);
  await button(teacher, 'Save the changes').click();
  await expect(tablet.locator('app-hint')).toContainText('Mended');
  await expect(tablet.getByText('Word 3 of 3')).toBeVisible();
  await button(teacher, 'Remove the assignment').click();
  await expect(tablet.getByRole('alert')).toContainText('No game has this code');
});

onStaticSite('a static site says what a server would add', async ({ page }) => {
  for (const address of ['#/class', '#/join/BCD234', '#/live/BCD234']) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(page.getByText('With a class server')).toBeVisible();
  }
});
