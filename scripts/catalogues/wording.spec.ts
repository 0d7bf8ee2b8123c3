import { wording } from 'guess-the-word/engine';
import { IntlMessageFormat } from 'intl-messageformat';
import { catalogueOf, definedMessages } from './english';
import { catalogueText, translatedLanguages } from './files';

const NUMBERS = [0, 1, 2, 3, 11, 21, 100, 1234, 0.256];

/** Values for a pattern: each number in turn, and each branch of a `select`. */
function samplesFor(pattern) {
  const names = [...pattern.matchAll(/\{\s*(\w+)\s*[,}]/g)].map(([, name]) => name);
  const branches = [...pattern.matchAll(/(\w+)\s*\{/g)].map(([, branch]) => branch);
  const isSelect = (name) => new RegExp(`${name}\\s*,\\s*select\\s*,`).test(pattern);
  return NUMBERS.flatMap((number) =>
    ['none', ...branches].map((branch) =>
      Object.fromEntries(names.map((name) => [name, isSelect(name) ? branch : number])),
    ),
  );
}

test.each(['en', ...translatedLanguages()])(
  'in %s, every message is worded as a complete ICU formatter would',
  async (language) => {
    const catalogue =
      language === 'en'
        ? catalogueOf(await definedMessages())
        : JSON.parse(catalogueText(language));
    const say = wording(language, catalogue);
    for (const [id, pattern] of Object.entries(catalogue)) {
      const reference = new IntlMessageFormat(pattern, language, {}, { ignoreTag: true });
      const samples = samplesFor(pattern);
      const said = samples.map((values) => say({ id, values, english: `${id} failed` }));
      expect([id, said]).toEqual([id, samples.map((values) => reference.format(values))]);
    }
  },
  120_000,
);
