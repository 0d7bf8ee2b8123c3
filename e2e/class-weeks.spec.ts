// A class on a server, through three weeks.
import readWorkbook from 'read-excel-file/node';
import { expectAccessible } from './support/accessibility';
import {
  addClass,
  button,
  currentWord,
  expectRows,
  exported,
  heading,
  link,
  pasteWords,
  PETS,
  playRounds,
  pupilLink,
  scan,
} from './support/class';
import { expectState, key } from './support/game';
import { keepPhrase, LAPTOP, signInAsTeacher, test } from './support/live';
import { expect } from './support/test';

const FRUIT = { 'It is yellow': 'banana', 'It is red': 'cherry' };
const TREES = { 'It has acorns': 'oak', 'It has needles': 'pine' };
const REGISTER =
  'Name,Group,Student ID\nAna Ruiz,Red,17\nBen Okafor,Red,18\nCy Lee,Blue,19\nDee Berg,Blue,20';
const WEEK = 7 * 86_400_000;

const openWork = (page, name) => page.getByRole('article', { name }).getByRole('link').click();

test('a teacher on two computers, a colleague and two groups go through three weeks', async ({
  device,
  served,
}) => {
  test.setTimeout(300_000);
  const [school, home, colleague] = [
    await device(LAPTOP),
    await device(LAPTOP),
    await device(LAPTOP),
  ];
  const [ana, anaAtHome, cy] = [await device(), await device(), await device()];
  const tablet = await device({ viewport: { width: 820, height: 1100 }, hasTouch: true });

  async function nextWeek() {
    const pages = [school, home, colleague, ana, anaAtHome, cy, tablet];
    for (const page of pages) await page.goto('about:blank');
    await served.kill();
    served.daysLater += 7;
    await served.start();
    for (const page of pages)
      await page.clock.setSystemTime(Date.now() + (served.daysLater / 7) * WEEK);
  }

  /** From the Class page. Gives the number of presses. */
  async function setFor(page, group, words, name) {
    await page.goto('#/class');
    await page.evaluate(() => {
      window.presses = 0;
      addEventListener('click', () => window.presses++, { capture: true });
    });
    await link(page, 'Set work for 5B').click();
    await pasteWords(page, words, name);
    await button(page, group).click();
    await button(page, 'Set the homework').click();
    await expect(pupilLink(page)).toHaveValue(/#\/join\/\w{6}$/);
    return page.evaluate(() => window.presses);
  }

  await addClass(school, '5B', REGISTER);
  await expect(heading(school, 'Your sign-in phrase')).toBeVisible();
  await expectAccessible(school);
  const phrase = await keepPhrase(school, 'Ms Roy');
  const classPage = school.url().replace(/\/work$/, '');

  await test.step('cards, a tablet and a colleague', async () => {
    await link(school, 'Cards').click();
    const cardOf = (name) => school.getByRole('article', { name });
    await ana.goto(await scan(cardOf('Ana Ruiz').locator('app-qr-code')));
    await expect(heading(ana, 'Hello, Ana Ruiz!')).toBeVisible();
    await expectAccessible(school);
    for (const [phone, name] of [
      [anaAtHome, 'Ana Ruiz'],
      [cy, 'Cy Lee'],
    ]) {
      await phone.goto('#/');
      await phone
        .getByLabel('Game code')
        .fill((await cardOf(name).locator('.code').innerText()).toLowerCase());
      await button(phone, 'Join').click();
      await expect(heading(phone, `Hello, ${name}!`)).toBeVisible();
    }

    await signInAsTeacher(tablet, phrase);
    await tablet.goto(`${classPage}/settings`);
    await button(tablet, 'Make this device a class tablet').click();
    await tablet.getByRole('dialog').getByRole('button').last().click();
    await expect(button(tablet, 'Dee Berg')).toBeVisible();
    await expectAccessible(tablet);

    await link(school, 'Settings').last().click();
    await button(school, 'Invite a colleague').click();
    await colleague.goto(await school.getByLabel('Invitation link').inputValue());
    await button(colleague, 'Accept').click();
    await keepPhrase(colleague, 'Mr Lund');
    await expect(school.getByText('Mr Lund')).toBeVisible();
    await expectAccessible(school);
  });

  await test.step('week 1: homework for each group, done while no teacher looks', async () => {
    await setFor(school, 'Red', PETS, 'Pets');
    await expectAccessible(school);
    await setFor(school, 'Blue', FRUIT, 'Fruit');
    await school.goto('about:blank');

    await expect(ana.getByRole('article')).toHaveText([/Pets/]);
    await expectAccessible(ana);
    await openWork(ana, 'Pets');
    await playRounds(ana, PETS, 1);
    await expect(button(ana, 'Menu')).toHaveCount(0);
    await key(ana, 'Z').tap();
    await expect(key(ana, 'Z')).toHaveAccessibleName(/miss/);
    await expectAccessible(ana);
    await openWork(anaAtHome, 'Pets');
    await expect(key(anaAtHome, 'Z')).toHaveAccessibleName(/miss/);
    await playRounds(anaAtHome, PETS, 2, [await currentWord(anaAtHome, PETS)]);
    await expect(anaAtHome.getByText('You guessed 2 of 3')).toBeVisible();
    await expectAccessible(anaAtHome);

    await button(tablet, 'Ben Okafor').tap();
    await openWork(tablet, 'Pets');
    await playRounds(tablet, PETS, 1);
    await button(tablet, 'Not Ben Okafor?').tap();
    await expect(button(tablet, 'Dee Berg')).toBeVisible();
    await tablet.goBack();
    await expect(button(tablet, 'Dee Berg')).toBeVisible();
    await button(tablet, 'Dee Berg').tap();
    await openWork(tablet, 'Fruit');
    await playRounds(tablet, FRUIT, 2);
    await expect(tablet.getByText('You guessed 2 of 2')).toBeVisible();
  });

  await nextWeek();
  await test.step('week 2: from home, after a restart', async () => {
    await signInAsTeacher(home, phrase.toLowerCase());
    expect(await setFor(home, 'Red', TREES, 'Trees')).toBeLessThanOrEqual(3);
    await home.goto('#/class');
    await link(home, 'Set work for 5B').click();
    await home.getByRole('combobox', { name: 'List' }).selectOption('Pets');
    await button(home, 'Blue').click();
    await expectAccessible(home);
    await button(home, 'Set the homework').click();
    await link(home, 'My classes').or(link(home, '5B')).click();

    await cy.goto('#/me');
    await openWork(cy, 'Pets');
    await playRounds(cy, PETS, 3, ['cat']);
    await ana.goto('#/me');
    await openWork(ana, 'Trees');
    await playRounds(ana, TREES, 2);
    await expect(home.getByText('1 of 2 done')).toHaveCount(4);
    await expectAccessible(home);
    await home.goto('#/class');
    await expect(home.getByText('Still to do: Ben Okafor')).toBeVisible();
    await expectAccessible(home);
  });

  await nextWeek();
  await test.step('week 3: the colleague plays live', async () => {
    await ana.goto('#/me');
    await colleague.goto('#/class');
    await link(colleague, 'Set work for 5B').click();
    await pasteWords(colleague, { 'It barks': 'dog' }, 'Quiz');
    await colleague.getByLabel('Live room').check();
    await button(colleague, 'Open the room').click();
    await tablet.goto('#/me');
    await button(tablet, 'Ben Okafor').tap();
    for (const pupil of [ana, tablet]) await link(pupil, 'Join').click();
    await expect(colleague.locator('app-lobby li')).toHaveCount(2);
    await button(colleague, 'Start').click();
    for (const [pupil, letters] of [
      [ana, 'DOG'],
      [tablet, 'ZQXJKV'],
    ]) {
      await expectState(pupil, 'playing');
      for (const letter of letters) await key(pupil, letter).tap();
    }
    await expect(button(colleague, 'Show the podium')).toBeVisible();
    await colleague.waitForTimeout(700);
    await button(colleague, 'Show the podium').click();
    await expect(colleague.locator('.winners bdi')).toHaveText(['Ana Ruiz']);
  });

  await school.goto('#/class');
  await link(school, 'Markbook').click();
  await expectRows(school, [
    'Ana Ruiz 2 of 3 2 of 2 1 of 1 83%',
    'Ben Okafor 1 of 3 started missing 0 of 1 0%',
    'Cy Lee missing 2 of 3 missing 67%',
    'Dee Berg 2 of 2 missing missing 100%',
  ]);
  await expectAccessible(school);
  const [{ data }, pets] = await readWorkbook(await exported(school, 'Export to Excel'));
  const none = [null, null, null];
  const missing = [null, null, 'missing'];
  expect(data.slice(1)).toEqual([
    [
      'Ana Ruiz',
      '17',
      'Red',
      2,
      3,
      'finished',
      ...none,
      2,
      2,
      'finished',
      ...none,
      1,
      1,
      'finished',
      83,
    ],
    ['Ben Okafor', '18', 'Red', 1, 3, 'started', ...none, ...missing, ...none, 0, 1, 'finished', 0],
    ['Cy Lee', '19', 'Blue', ...none, ...missing, ...none, 2, 3, 'finished', ...missing, 67],
    ['Dee Berg', '20', 'Blue', ...none, 2, 2, 'finished', ...none, ...missing, ...missing, 100],
  ]);
  expect(pets.data.map(([name]) => name)).toEqual(['Pupil', 'Ana Ruiz', 'Ben Okafor']);
  expect(String(await exported(school, 'Export CSV'))).toContain(
    '"Ben Okafor","18","Red",1,3,"started"',
  );
  await link(school, 'Ana Ruiz').click();
  await expect(school.getByRole('region', { name: 'Over time' }).getByRole('listitem')).toHaveCount(
    3,
  );
  await expectAccessible(school);

  await school.goto(`${classPage}/settings`);
  await button(school, 'Remove Mr Lund').click();
  await school.getByRole('dialog').getByRole('button').last().click();
  await expect(colleague.getByText('Only this game’s teacher can show it.')).toBeVisible();
});
