import { expectAccessible } from './support/accessibility';
import { addClass, button, heading, link } from './support/class';
import { keepPhrase, LAPTOP, test } from './support/live';
import { expect } from './support/test';

const GROUPS = ['Red', 'Blue', 'Green'];
const WORDS = 'apple bread chair dream eagle flame grape house'.split(' ');
const rows = Array.from({ length: 36 }, (_, week) =>
  GROUPS.flatMap((group) =>
    WORDS.map((word) => `${week + 1},${group},${word}${'s'.repeat(week % 2)}`),
  ),
);
const SCHEME = {
  name: 'Year 3.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(['Week,Group,Word', ...rows.flat()].join('\n')),
};

test('a year’s scheme for three groups goes from file to calendar, and is shifted', async ({
  device,
  served,
}) => {
  test.slow();
  const [teacher, pupil] = [await device(LAPTOP), await device()];
  await addClass(teacher, '3A', 'Name,Group\nAna,Red\nBen,Blue\nCy,Green');
  await keepPhrase(teacher);
  await link(teacher, 'Cards').click();
  const card = await teacher.getByRole('article', { name: 'Ben' }).locator('.code').innerText();

  await link(teacher, 'Set work').click();
  await teacher.locator('app-words-input input[type=file]').setInputFiles(SCHEME);
  await expect(teacher.getByText('The file holds 108 lists.')).toBeVisible();
  await teacher.getByLabel('Language', { exact: true }).selectOption('en');
  await expectAccessible(teacher);
  await button(teacher, 'Set as a scheme').click();
  await expect(teacher.getByText('108 lists over 36 weeks')).toBeVisible();
  await teacher.getByRole('checkbox').nth(1).check();
  await expectAccessible(teacher);
  await button(teacher, 'Set 108 assignments').click();
  await expect(button(teacher, 'A week later')).toBeVisible();
  await expectAccessible(teacher);
  const calendar = teacher.url();

  await pupil.goto(`#/card/${card}`);
  await expect(heading(pupil, 'Hello, Ben!')).toBeVisible();
  await teacher.goto('#/lists');
  await teacher.getByLabel('Find a list or word').fill('36 · green');
  await expect(teacher.getByRole('listitem').getByRole('heading')).toHaveText(['Week 36 · Green']);
  await expectAccessible(teacher);

  // The first day is the coming Monday, or today if that is one.
  const daysToMonday = (8 - new Date().getDay()) % 7;
  async function expectOn(week, due) {
    await served.kill();
    served.daysLater = daysToMonday + 7 * week;
    await served.start();
    for (const page of [teacher, pupil])
      await page.clock.setSystemTime(Date.now() + served.daysLater * 86_400_000);
    await pupil.reload();
    const toDo = pupil.getByRole('region', { name: 'To do' });
    await expect(toDo).toBeVisible();
    await expect(toDo.getByRole('heading', { level: 3 })).toHaveText(due);
  }
  await expectOn(0, ['Week 1 · Blue']);
  await expectOn(1, []);
  await teacher.goto(calendar);
  await button(teacher, 'A week later').click();
  await expect(teacher.getByText('105 assignments have moved.')).toBeVisible();
  await expectOn(2, []);
  await expectOn(3, ['Week 2 · Blue']);
});
