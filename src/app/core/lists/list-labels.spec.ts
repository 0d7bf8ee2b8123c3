import { exportName, languageChoices, suggestName } from './list-labels';

it.each([
  ['week 3.final.csv', [], 'week 3.final'],
  ['words', ['words', 'words 2'], 'words 3'],
  ['.txt', [], 'My words'],
  [undefined, ['My words'], 'My words 2'],
])('names the list of file %s, beside %j, “%s”', (file, taken, name) => {
  expect(suggestName(file, taken, 'My words')).toBe(name);
});

it.each([
  ['Week 1/2: pets?', 'Week 1 2 pets.csv'],
  ['..', 'words.csv'],
])('exports “%s” as %s', (name, file) => {
  expect(exportName(name)).toBe(file);
});

it('offers a list’s own language though it has no keyboard', () => {
  expect(languageChoices('ja', 'en')).toContainEqual({ value: 'ja', label: 'Japanese' });
});

it('names and orders the languages as the interface’s language does', () => {
  const labels = languageChoices('en', 'es').map(({ label }) => label);
  expect(labels.filter((label) => /^(alemán|árabe|inglés)$/.test(label))).toEqual([
    'alemán',
    'árabe',
    'inglés',
  ]);
});
