import { sourceFiles } from '../source-files';
import { catalogueOf, definedMessages } from './english';
import { catalogueText, translatedLanguages } from './files';
import { duplicatesIn, problemsOf } from './problems';
import { unusedMessages } from './unused';

const sources = sourceFiles('projects', 'src');
let defined, english;
beforeAll(async () => {
  defined = await definedMessages(sources);
  english = catalogueOf(defined);
}, 120_000);

test('English is gathered from the code, the variants and the page', () => {
  expect(english).toMatchObject({
    'ui.appName': 'Guess the Word',
    'movies.name': 'Movie titles',
    'page.tooOld': expect.stringContaining('Safari 16.4'),
  });
});

test('each English message is well formed, and has an id of its own', () => {
  expect(duplicatesIn(defined.map(({ id }) => id))).toEqual([]);
  expect(problemsOf(JSON.stringify(english), 'en', english)).toEqual([]);
});

test('each message is used', () => {
  expect(unusedMessages(defined, sources)).toEqual([]);
});

test('no message is defined where translators would not find it', () => {
  const elsewhere = [...sources].filter(
    ([path, text]) => /defineMessages\(\s*'/.test(text) && !path.endsWith('/messages.ts'),
  );
  expect(elsewhere.map(([path]) => path)).toEqual([]);
});

for (const language of translatedLanguages()) {
  test(`${language}.json is whole and well formed`, () => {
    expect(Intl.PluralRules.supportedLocalesOf(language)).toEqual([language]);
    expect(problemsOf(catalogueText(language), language, english)).toEqual([]);
  });
}
