import { expectAccessible } from './support/accessibility';
import { assignPasted, button, heading, PETS, playRounds } from './support/class';
import { expectState } from './support/game';
import { joinAs, test } from './support/live';
import { expect, test as onStaticSite } from './support/test';

test('homework reaches the markbook of its class, word by word', async ({ device, served }) => {
  await served.kill();
  await served.start('--url', served.url, '--passphrase', 'open sesame');
  // The teacher uses an address that no phone could, as with --lan.
  const teacher = await device({ baseURL: served.url.replace('127.0.0.1', 'localhost') });
  await teacher.goto('#/class/results');
  await teacher.locator('app-class-form input').first().fill('5B');
  await teacher.locator('app-class-form textarea').fill('Ana Ruiz\nBen Okafor\nCy Lee');
  await teacher.locator('app-class-form button.primary').click();
  await expect(heading(teacher, 'Markbook')).toBeVisible();
  const markbook = teacher.url();
  await teacher.getByRole('link', { name: 'New assignment' }).click();
  expect(await assignPasted(teacher, PETS, 'Pets')).toContain(`${served.url}#/class/play/`);
  const assignment = teacher.url();

  await button(teacher, 'Set as homework').click();
  await expect(teacher.getByRole('alert')).toContainText('needs its passphrase');
  await teacher.getByLabel('passphrase').fill('open sesame');
  const nextWeek = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 16);
  await teacher.getByLabel('Closing time').fill(nextWeek);
  await button(teacher, 'Set as homework').click();
  const link = await teacher.getByLabel('Homework link').inputValue();
  expect(link).toContain(`${served.url}#/join/`);
  await expect(teacher.getByLabel('Closing time')).toHaveValue(nextWeek);
  await expectAccessible(teacher);

  // The first words come while the teacher is away, and the rest while they watch.
  await teacher.goto('about:blank');
  const tablet = await device();
  await joinAs(tablet, 'ana ruiz', link);
  await playRounds(tablet, PETS, 1);
  await teacher.goto(markbook);
  const cell = (name) => teacher.getByRole('row', { name }).getByRole('cell').first();
  await expect(cell('Ana Ruiz')).toHaveText('1 of 1');

  await button(tablet, 'Not ana ruiz?').click();
  await joinAs(tablet, 'Ben Okafor');
  await playRounds(tablet, PETS, 3, ['cat']);
  await expect(tablet.getByText('You guessed 2 of 3')).toBeVisible();
  await expectAccessible(tablet);
  await expect(cell('Ben Okafor')).toHaveText('2');
  await expect(cell('Cy Lee')).toHaveText(/missing/i);

  await button(tablet, 'Not Ben Okafor?').click();
  await button(tablet, 'ana ruiz').click();
  await expectState(tablet, 'playing');
  await tablet.reload();
  await playRounds(tablet, PETS, 1);
  await expect(cell('Ana Ruiz')).toHaveText('2 of 2');

  await teacher.goto(assignment);
  await button(teacher, 'Close now').click();
  await expect(tablet.getByText('This homework is closed.')).toBeVisible();
});

onStaticSite('a static site says what a server would add', async ({ page }) => {
  for (const address of ['#/class', '#/join/BCD234', '#/live/BCD234']) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(page.getByText('With a class server')).toBeVisible();
  }
});
