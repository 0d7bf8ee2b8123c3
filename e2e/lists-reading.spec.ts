import { writeFileSync } from 'node:fs';
import { ankiPackage, note } from '../projects/words/spec-helpers/anki-package';
import { workbook, zipOf } from '../projects/words/spec-helpers/workbook';
import {
  button,
  expectPreview,
  fileOf,
  manyWords,
  openFile,
  pasteBox,
  sample,
  select,
} from './fixtures/word-files';
import { expectAccessible } from './support/accessibility';
import { openPanel } from './support/game';
import { expect, test } from './support/test';

const showControls = (page) => page.getByText('Change how it is read').click();

test.beforeEach(({ page }) => page.goto('#/lists'));

test('the preview says how it read the rows, and why it skipped each line', async ({ page }) => {
  await pasteBox(page).fill('word\thint\ndog\tI bark!\n300\tA film\ndog\tAgain\ncat\tI meow!');
  await expectPreview(page, ['dog=I bark!', 'cat=I meow!']);
  await expect(
    page.getByText('2 words, 3 lines skipped. Read as a table split at tabs'),
  ).toBeVisible();
  await expect(page.getByRole('group', { name: 'Skipped lines' }).getByRole('listitem')).toHaveText(
    [
      'Line 1: It is the header.',
      'Line 3: “300” has no letter to guess.',
      'Line 4: “dog” is in the list already.',
    ],
  );
  await showControls(page);
  await expectAccessible(page);
});

test('the separator can be changed, to any text', async ({ page }) => {
  await pasteBox(page).fill('sun;star~~hot\nmoon;rock~~cold');
  await expectPreview(page, ['sun=star~~hot', 'moon=rock~~cold']);
  await showControls(page);
  await select(page, 'Separator').selectOption('None');
  await expectPreview(page, ['sun;star~~hot', 'moon;rock~~cold']);
  await select(page, 'Separator').selectOption('Other');
  await page.getByLabel('Split each row at').pressSequentially('~~');
  await expectPreview(page, ['sun;star=hot', 'moon;rock=cold']);
  await select(page, 'Separator').selectOption('Semicolon');
  await expectPreview(page, ['sun=star~~hot', 'moon=rock~~cold']);
  await select(page, 'Layout').selectOption('Several words on each line');
  await expectPreview(page, ['sun', 'star~~hot', 'moon', 'rock~~cold']);
});

test('rows can end at any text', async ({ page }) => {
  await pasteBox(page).fill('sun,hot##moon,cold');
  await showControls(page);
  await page.getByLabel('End each row at').fill('##');
  await expectPreview(page, ['sun=hot', 'moon=cold']);
});

test('the layout can be changed, word and hint swapped, and both undone', async ({ page }) => {
  await openFile(page, sample('synonym-pairs.txt'));
  await showControls(page);
  await select(page, 'Layout').selectOption('Word, then hint on the next line');
  await expectPreview(page, ['couch=sofa', 'quick=fast']);
  await page.getByLabel('Swap word and hint').check();
  await expectPreview(page, ['sofa=couch', 'fast=quick']);
  await button(page, 'Undo my changes').click();
  await expectPreview(page, ['couch', 'sofa', 'quick', 'fast']);
});

test('the header and columns can be changed, and the language follows', async ({ page }) => {
  await openFile(page, sample('three-columns.csv'));
  await expectPreview(page, ['street=Straße', 'bear (animal)=Bär', 'bird=Vogel']);
  await showControls(page);
  await select(page, 'Words from column').selectOption('3: german');
  await expectPreview(page, ['Straße=street', 'Bär=bear (animal)', 'Vogel=bird']);
  await expect(select(page, 'Language')).toHaveValue('de');
  await select(page, 'Hints from column').selectOption('No hints');
  await expectPreview(page, ['Straße', 'Bär', 'Vogel']);
  await page.getByLabel('The first row is a header').uncheck();
  await expectPreview(page, ['german', 'Straße', 'Bär', 'Vogel']);
});

test('any sheet of a workbook can be read', async ({ page }) => {
  const sheets = {
    Pets: [['dog', 'I bark!']],
    Farm: [['pig', 'I oink!']],
    Sea: [['cod', 'I swim!']],
  };
  await openFile(page, fileOf('animals.xlsx', workbook(sheets)));
  await expectPreview(page, ['dog=I bark!']);
  await button(page, 'Read “Farm”').click();
  await expectPreview(page, ['pig=I oink!']);
  await page.getByRole('checkbox', { name: 'Sea' }).check();
  await expectPreview(page, ['pig=I oink!', 'cod=I swim!']);
});

test('a hidden sheet is said to be hidden, and is not read unasked', async ({ page }) => {
  await openFile(page, sample('hidden-sheet.xlsx'));
  await expect(page.getByRole('checkbox', { name: /\(hidden\)$/ })).not.toBeChecked();
  await expect(page.getByRole('group', { name: 'Sheets' }).locator(':checked')).toHaveCount(1);
});

test('several categories of a JSON file can be read', async ({ page }) => {
  await openFile(page, fileOf('all.json', '{"pets":["dog"],"fruit":["fig"],"trees":["oak"]}'));
  const categories = page.getByRole('group', { name: 'Categories' });
  for (const name of ['pets', 'trees']) await categories.getByLabel(name).check();
  await categories.getByLabel('fruit').uncheck();
  await expectPreview(page, ['dog=pets', 'oak=trees']);
});

test('the language is asked for where the words do not settle it', async ({ page }) => {
  await pasteBox(page).fill('ילד\nספר');
  await expect(select(page, 'Language')).toHaveValue('he');
  await pasteBox(page).fill('сок\nкот');
  await button(page, 'Save list').click();
  await expect(page.getByText('Which language are these words in?')).toBeVisible();
  await expect(select(page, 'Language')).toBeFocused();
  await expect(page.getByText('No lists yet')).toBeVisible();
  await select(page, 'Language').selectOption('Ukrainian');
  await button(page, 'Save list').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('My words');
  await expect(select(page, 'Language')).toHaveValue('uk');
});

test('a wrong encoding is named, and one click mends it', async ({ page }) => {
  await openFile(page, sample('windows-1252.csv'));
  await expect(page.getByRole('alert')).toContainText('The file is not UTF-8 text.');
  await expect(button(page, 'Save list')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Read it as windows-1252').click();
  await expectPreview(page, ['niño=child', 'árbol=tree', 'cœur=one’s heart']);
});

test('any encoding can be chosen after reading has failed', async ({ page }) => {
  // A workbook has no encoding to choose, and must leave nothing behind for the next file.
  await openFile(page, sample('spanish.xlsx'));
  await expect(button(page, 'Save list')).toBeVisible();
  await openFile(page, fileOf('russian.txt', Uint8Array.of(0xea, 0xee, 0xf2)));
  await showControls(page);
  await select(page, 'Encoding').selectOption('windows-1251');
  await expectPreview(page, ['кот']);
});

test('a file over the limit is refused, and what was typed is kept', async ({ page }) => {
  await pasteBox(page).fill('otter');
  const huge = test.info().outputPath('huge.txt');
  writeFileSync(huge, Buffer.alloc(32 * 2 ** 20 + 1, 'a'));
  await openFile(page, huge);
  await expect(page.getByRole('alert')).toContainText('larger than the limit of 32 MB');
  await button(page, 'Back to the paste box').click();
  await expectPreview(page, ['otter']);
});

test('every one of many skipped lines can be reached', async ({ page }) => {
  await openFile(page, fileOf('repeats.txt', 'echo\n'.repeat(100_000)));
  const lines = page.getByRole('group', { name: 'Skipped lines' }).getByRole('listitem');
  await expect(lines).toHaveCount(50);
  const pager = page.getByRole('group', { name: 'Pages of skipped lines' });
  await pager.getByRole('button', { name: 'Next' }).click();
  await expect(lines.first()).toContainText('Line 52:');
  await pager.getByRole('spinbutton').fill('9999');
  await page.keyboard.press('Enter');
  await expect(lines.last()).toContainText('Line 100000:');
});

test('a very long paste is read without filling the box', async ({ page }) => {
  await pasteBox(page).evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, manyWords(30_000).join('\n'));
  await expect(page.getByText('30,000 words.')).toBeVisible();
  await expect(pasteBox(page)).toBeHidden();
});

test('the page answers while it shows progress, and a newer file takes over', async ({ page }) => {
  // The worker reads and reports its progress, but its last message is held back.
  await page.route('**/worker-*.js', async (route) => {
    const hold = `{ const post = postMessage; let last;
        self.postMessage = (reply) => (reply.ok && last > 1000) || (last = reply.length, post(reply)); }`;
    const response = await route.fetch();
    await route.fulfill({ response, body: `${hold}\n${await response.text()}` });
  });
  const rows = manyWords(100_000).map((word) => `${word},A hint for it.`);
  const starting = page.waitForEvent('worker');
  await openFile(page, fileOf('large.csv', rows.join('\n')));
  const progress = page.getByRole('progressbar', { name: 'Reading the words' });
  await expect(progress).toHaveAttribute('value', /^(0\.\d+|1)$/);

  const ending = (await starting).waitForEvent('close');
  await openFile(page, fileOf('small.txt', 'otter'));
  await ending;
  await expectPreview(page, ['otter']);
  await expect(progress).toHaveCount(0);
});

test('a Word document and an OpenDocument sheet open too', async ({ page }) => {
  const line =
    '<w:p><w:r><w:t>dog: I bark!</w:t></w:r></w:p><w:p><w:r><w:t>cat: I meow!</w:t></w:r></w:p>';
  await openFile(
    page,
    fileOf(
      'pets.docx',
      zipOf({ 'word/document.xml': `<w:document><w:body>${line}</w:body></w:document>` }),
    ),
  );
  await expectPreview(page, ['dog=I bark!', 'cat=I meow!']);

  const cells = ['pig', 'I oink!'].map(
    (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`,
  );
  const sheet = `<table:table table:name="Farm"><table:table-row>${cells.join('')}</table:table-row></table:table>`;
  const parts = {
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content><office:spreadsheet>${sheet}</office:spreadsheet></office:document-content>`,
  };
  await openFile(page, fileOf('farm.ods', zipOf(parts)));
  await expectPreview(page, ['pig=I oink!']);
});

test('a scheme is kept as a list for each week, under the file’s name', async ({ page }) => {
  await openFile(
    page,
    fileOf('Autumn.txt', 'Week 5\n1. high\n2. night\n\nWeek 6\n1. rain\n2. paint'),
  );
  await expect(page.locator('tr.section')).toHaveText(['Week 5', 'Week 6']);
  await select(page, 'Language').selectOption('English');
  await button(page, 'Keep as 2 lists').dblclick();
  const lists = page.getByRole('list', { name: 'Autumn' }).getByRole('listitem');
  await expect(lists).toContainText(['Week 5', 'Week 6']);
  await expectAccessible(page);
  await button(page, 'Delete all').click();
  await expect(page.getByText('0 lists')).toBeVisible();
  await button(page, 'Undo deleting Week 6').click();
  await expect(page.getByText('2 lists')).toBeVisible();
});

test('an Anki package is read in the page, with its decks and fields', async ({ page }) => {
  const notes = [
    note(['der Hund', 'dog'], { deck: 'Tiere' }),
    note(['<b>rot</b>', 'red [sound:a.mp3]'], { deck: 'Farben' }),
  ];
  await openFile(page, fileOf('Deutsch.apkg', await ankiPackage(notes)));
  await expectPreview(page, ['rot=red', 'der Hund=dog']);
  await page.getByRole('group', { name: 'Decks' }).getByLabel('Farben').uncheck();
  await showControls(page);
  await select(page, 'Words from column').selectOption('2: Back');
  await expectPreview(page, ['dog=der Hund']);
});

test('notation shows what counts as right, and the list plays in either direction', async ({
  page,
}) => {
  await pasteBox(page).fill('das Sofa / die Couch\tsettee\ngroß, riesig\tbig');
  const right = page.locator('app-right-answers:visible');
  await expect(right).toHaveText(['Right: das Sofa · die Couch']);
  await page.getByLabel('Each part is a right answer').check();
  await expect(right.last()).toHaveText('Right: groß · riesig');
  await select(page, 'Language').selectOption('de');
  await select(page, 'The hints are').selectOption('en');
  await expectAccessible(page);
  await button(page, 'Save list').click();
  await expect(page.getByLabel('Each part is a right answer')).toBeChecked();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Spelling' }).click();
  await openPanel(page, 'Options');
  await select(page, 'Direction').selectOption('reverse');
  await expect(page.locator('app-hint')).toContainText(/Sofa|groß/);
  await expect(page.locator('app-keyboard button')).toHaveCount(26);
});

test('a reload keeps how a paste is read, and the next paste starts afresh', async ({ page }) => {
  await pasteBox(page).fill('dog\tperro\ncat\tgato');
  await showControls(page);
  await page.getByLabel('Swap word and hint').check();
  await select(page, 'Language').selectOption('es');
  await page.reload();
  await expectPreview(page, ['perro=dog', 'gato=cat']);
  await expect(select(page, 'Language')).toHaveValue('es');
  await pasteBox(page).fill('학교\tschool\n사과\tapple');
  await expectPreview(page, ['학교=school', '사과=apple']);
  await expect(select(page, 'Language')).toHaveValue('ko');
});
