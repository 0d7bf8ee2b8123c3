import { seededRandom } from 'guess-the-word/engine';
import { LIMITS } from '../limits';
import { entriesOf, read, sectionsOf, skippedOf } from '../spec-helpers/read';
import { savedAnyhow } from '../spec-helpers/saved-anyhow';
import { workbook } from '../spec-helpers/workbook';

const [one, two] = [
  ['badge', 'hedge', 'fudge'],
  ['lamb', 'comb', 'thumb'],
];
const weeks = { 'Week 1': one, 'Week 2': two };
const lines = (...parts) => parts.flat().join('\n');
const numbered = (words) => words.map((word, at) => `${at + 1}. ${word}`);
const column = (words) => words.map((word) => [word]);
const across = one.map((word, at) => [word, two[at]]);
const placesOf = async (file, options = {}) =>
  (await read(file, options)).sections.map(({ name, week, group }) => [name, week, group]);

it.each(
  Object.entries({
    'bare headings': lines('Week 1', one, 'Week 2', two),
    'a title and numbers': lines(
      'Year 3 spellings',
      '',
      'Week 1',
      numbered(one),
      'Week 2',
      numbered(two),
    ),
    'numbers in one week': lines('Week 1', one, 'Week 2', numbered(two)),
    descriptions: lines(
      'Week 1',
      'Words that end in dge',
      one,
      '',
      'Week 2',
      'Focus: silent b',
      two,
    ),
    Markdown: lines(
      '# Autumn',
      '## Week 1',
      'Short u, and dge',
      numbered(one),
      '',
      'Test on Friday.',
      '## Week 2',
      numbered(two),
    ),
    'bold headings': lines('**Week 1**', one, '**Week 2:**', two),
    brackets: lines('[Week 1]', one, '[Week 2]', two),
    'a line under each heading': lines('Week 1', one.join(', '), 'Week 2', two.join(', ')),
    'a line for each week': lines(`Week 1: ${one.join(', ')}`, `Week 2: ${two.join(', ')}`),
    'a row for each week': lines(`Week 1,${one}`, `Week 2,${two}`),
    'a row for each week, under a header': lines(
      'Week,Focus,Word 1,Word 2,Word 3',
      `1,dge,${one}`,
      `2,mb,${two}`,
    ),
    'a cell for each week': lines(
      'Week;Rule;Words',
      `1;dge;${one.join(', ')}`,
      `2;mb;${two.join(', ')}`,
    ),
    columns: lines('Week 1,Week 2', across.map(String)),
    'typed columns': lines(
      'Week 1, Week 2',
      across.map((row) => row.join(', ')),
    ),
    'numbered and described columns': lines(
      ',Week 1,Week 2',
      ',Ending in dge,Silent b',
      across.map((row, at) => `${at + 1},${row}`),
    ),
    'a Markdown table': lines(
      '|Week 1|Week 2|',
      '|--|--|',
      across.map((row) => `|${row.join('|')}|`),
    ),
    'a Week column': lines(
      'Word,Week',
      across.flatMap(([a, b]) => [`${a},1`, `${b},2`]),
    ),
    'a Week column with gaps': lines(
      'Week,Spelling',
      '1,badge',
      ',hedge',
      ',fudge',
      '2,lamb',
      ',comb',
      ',thumb',
    ),
    'a column without a header': lines(
      one.map((word) => `Week 1\t${word}`),
      two.map((word) => `Week 2\t${word}`),
    ),
    'headings in a table': lines(
      'Word,Hint',
      'Week 1,',
      one.map((word) => `${word},x`),
      'Week 2,',
      two.map((word) => `${word},y`),
    ),
    sheets: workbook({ 'Week 1': column(one), 'Week 2': column(two), Notes: [['Test on Friday']] }),
    'columns of a sheet': workbook({ Sheet1: [['Autumn'], ['Week 1', 'Week 2'], ...across] }),
    'JSON keys': JSON.stringify(weeks),
    'JSON objects': JSON.stringify({
      weeks: [
        { week: 1, words: one },
        { week: 2, words: two },
      ],
    }),
    'nested JSON': JSON.stringify([{ a: { week: '1', list: one }, b: { week: '2', list: two } }]),
    'Anki decks': lines(
      '#deck column:1',
      Object.entries(weeks).flatMap(([week, words]) => words.map((word) => `Y3::${week}\t${word}`)),
    ),
  }),
)('finds the weeks of a scheme with %s', async (_, file) => {
  expect(await sectionsOf(file)).toEqual(weeks);
  expect((await read(file)).entries.filter(({ hint }) => hint?.length > 1)).toEqual([]);
  expect(await sectionsOf(file, { sheet: 'week 2' })).toEqual({ 'Week 2': two });
  expect(await sectionsOf(file, { sheet: '2' })).toEqual({ 'Week 2': two });
  expect((await read(file, { sheet: 'Week 9' })).message).toContain('“Week 1”, “Week 2”');
});

it.each([
  lines('Week,Group,Word', '1,Red,cat', '1,Blue,knight', '2,Red,dog', '2,Blue,wrist'),
  lines('Week,Red,Blue', '1,cat,knight', '2,dog,wrist'),
  lines('Week 1,Red,cat', 'Week 1,Blue,knight', 'Week 2,Red,dog', 'Week 2,Blue,wrist'),
  JSON.stringify({
    'Week 1': { Red: ['cat'], Blue: ['knight'] },
    'Week 2': { Red: ['dog'], Blue: ['wrist'] },
  }),
])('finds the groups of %j', async (file) => {
  expect(await placesOf(file)).toEqual([
    ['Week 1 · Red', 1, 'Red'],
    ['Week 1 · Blue', 1, 'Blue'],
    ['Week 2 · Red', 2, 'Red'],
    ['Week 2 · Blue', 2, 'Blue'],
  ]);
  expect(await entriesOf(file, { sheet: 'Blue' })).toEqual(['knight', 'wrist']);
});

it('takes a sheet for each group, with a column for each week', async () => {
  const sheet = [['Week 1', 'Week 2'], ...across];
  const file = workbook({ Red: sheet, Blue: sheet });
  expect((await placesOf(file)).at(-1)).toEqual(['Week 2 · Blue', 2, 'Blue']);
  expect(Object.keys(await sectionsOf(file, { sheet: 'Red' }))).toEqual(['Week 1', 'Week 2']);
  expect(await placesOf(file, { sheet: 'Week 2' })).toHaveLength(2);
});

it('counts on where the weeks start again, and keeps a file’s own numbers otherwise', async () => {
  const terms = lines('Autumn term', 'Week 1', one, 'Spring term', 'Week 1', two);
  expect(await placesOf(terms)).toEqual([
    ['Autumn term · Week 1', 1, null],
    ['Spring term · Week 1', 2, null],
  ]);
  expect(await placesOf(lines('Week 19: dge', one, 'Week 21: mb', two))).toEqual([
    ['Week 19: dge', 19, null],
    ['Week 21: mb', 21, null],
  ]);
});

it('reads columns of words with their hints, in several blocks', async () => {
  const file = lines(
    'Unit 1,,Unit 2,',
    'Word,Hint,Word,Hint',
    'sol,sun,mar,sea',
    'Unit 3,,Unit 4,',
    'pan,bread,sal,salt',
  );
  const { sections } = await read(file);
  expect(sections.map(({ name, entries }) => [name, entries]).at(-1)).toEqual([
    'Unit 4',
    [{ word: 'sal', hint: 'salt' }],
  ]);
  expect(sections).toHaveLength(4);
});

it.each([
  lines('Fruit:', 'plum', 'lime', 'Tools:', 'saw', 'axe'),
  lines('# Fruit', 'plum', 'lime', '', '# Tools', 'saw', 'axe'),
  lines('Fruit', '- plum', '- lime', '', 'Tools', '- saw', '- axe'),
  lines('Topic,Word,Hint', 'Fruit,plum,a', 'Fruit,lime,b', 'Tools,saw,c', 'Tools,axe,d'),
])('finds the topics of %j', async (file) => {
  expect(await sectionsOf(file)).toEqual({ Fruit: ['plum', 'lime'], Tools: ['saw', 'axe'] });
});

it.each([
  [lines('Day 1', 'Day 2', 'Day 3'), 3],
  [lines('Jaws', 'Chapter 27', 'Up', 'Amélie'), 4],
  [lines('cat', '# dog', 'cow', '# pig', 'hen'), 3],
  [lines('Lesson,Word', '1,cat', '2,dog', '3,cow'), 3],
  [lines('word,unit', 'mass,kilogram', 'force,newton'), 2],
  [lines('week one - semaine un', 'day - jour', 'night - nuit'), 3],
])('finds no sections in %j', async (file, count) => {
  const { sections, entries } = await read(file);
  expect([sections, entries.length]).toEqual([[], count]);
});

it('keeps a word once in each section, and once in the whole', async () => {
  const file = lines('Week 1', 'cat', 'cat', 'dog', 'Week 2', 'cat', 'cow');
  expect(await sectionsOf(file)).toEqual({ 'Week 1': ['cat', 'dog'], 'Week 2': ['cat', 'cow'] });
  expect(await entriesOf(file)).toEqual(['cat', 'dog', 'cow']);
  expect(skippedOf(await read(file, { sheet: 2 }))).not.toContainEqual([3, 'repeat']);
});

it('says once what each sheet has to say', async () => {
  const sheets = Array.from({ length: 36 }, (_, at) => [
    `Week ${at + 1}`,
    column(['dog', 'I bark!']),
  ]);
  const { sections, suggestions } = await read(workbook(Object.fromEntries(sheets)));
  expect([sections.length, suggestions.length]).toEqual([36, 1]);
});

it('reads a file with too many sections as one list', async () => {
  const file = lines(Array.from({ length: LIMITS.sheets + 5 }, (_, at) => `[${at}a]\nword${at}`));
  const { sections, entries, notes } = await read(file);
  expect([sections.length, entries.length]).toEqual([0, LIMITS.sheets + 5]);
  expect(notes).toEqual(['The file has more than 1,000 sections, so it is read as one list.']);
});

it.each(
  [
    [
      ['Week', 'Group', 'Word', 'Sentence'],
      ['1', 'Red', 'badge', 'I wore my badge, proudly.'],
      ['1', 'Red', 'hedge', 'The hedge is tall.'],
      ['1', 'Blue', 'bridge', 'We crossed the bridge.'],
      ['2', 'Red', 'lamb', 'The lamb is asleep.'],
    ],
    [['Week 1', 'Week 2'], ...across, ['lodge', '']],
  ].map((rows) => [rows]),
)('gives the same scheme however %j was saved', async (rows) => {
  const random = seededRandom(22);
  const schemeOf = async (file) =>
    (await read(file)).sections.map((section) => ({
      ...section,
      name: section.name.toLowerCase(),
    }));
  const scheme = await schemeOf(workbook({ Sheet1: rows }));
  expect(scheme.flatMap(({ entries }) => entries).length).toBeGreaterThan(3);
  for (let turn = 0; turn < 100; turn++) {
    const file = savedAnyhow(rows, random, { title: 'Year 3 spellings, by Ms Ruiz' });
    expect([file, await schemeOf(file)]).toEqual([file, scheme]);
  }
});

test.each(['1', '1.0', '１'])(
  'week %s is week 1, and a column of ticks gives no hints',
  async (week) => {
    const rows = ['badge,I wore my badge.', 'hedge,The hedge is tall.'].map(
      (row) => `${week},${row},checked`,
    );
    const text = ['Week,Word,Sentence,Status', ...rows, '2,lamb,A lamb is small.,checked'].join(
      '\n',
    );
    expect(await sectionsOf(text)).toEqual({ 'Week 1': ['badge', 'hedge'], 'Week 2': ['lamb'] });
    expect((await read(text)).entries[0].hint).toBe('I wore my badge.');
  },
);
