import { loadWords } from 'guess-the-word/engine';
import { loadDictionary, wordList } from 'guess-the-word/variants';
import { buildWords, checkWords, WRITTEN_LANGUAGES } from './written-words';

describe.each(WRITTEN_LANGUAGES)('the words in %s', (language) => {
  it('are shipped as the script builds them, and the packs’ words pass the same checks', async () => {
    const shipped = (await loadDictionary(language)).map(({ word }) => word);
    expect(shipped).toEqual(await buildWords(language));

    const packs = await Promise.all(
      ['animals', 'food', 'music', 'nature', 'space', 'sports'].map((pack) =>
        loadWords(wordList, { pack }, { language }),
      ),
    );
    const words = packs.flatMap(({ entries }) => entries.map(({ word }) => word));
    await expect(checkWords(words, language)).resolves.toBeUndefined();
  }, 60_000);
});

it.each([
  ['es', 'arbol', 'unknown to Hunspell'],
  ['de', 'Schlüsel', 'unknown to Hunspell'],
  ['fr', 'merde', 'listed as offensive'],
])(
  'stops the build in %s at %s',
  (language, word, fault) =>
    expect(checkWords([word], language)).rejects.toThrow(`${word} is ${fault}`),
  60_000,
);
