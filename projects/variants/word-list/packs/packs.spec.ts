import { loadWords } from 'guess-the-word/engine';
import { loadDictionary } from '../../dictionary/dictionary';
import { wordList } from '../word-list';

const THEMED = [
  ['animals', 'Animals', 'en', 'zebra'],
  ['food', 'Food', 'en', 'pizza'],
  ['music', 'Music', 'en', 'piano'],
  ['nature', 'Nature', 'en', 'volcano'],
  ['space', 'Space', 'en', 'comet'],
  ['sports', 'Sports', 'en', 'tennis'],
  ['spanish', 'Spanish starter', 'es', 'niño'],
  ['french', 'French starter', 'fr', 'école'],
  ['german', 'German starter', 'de', 'Straße'],
];

const PICTURE_PACKS = 'animals wildlife fruit food home body travel nature play'
  .split(' ')
  .map((theme) => `picture-${theme}`);
const THEMES = THEMED.slice(0, 6).map(([pack]) => pack);
const spoiltIn = (entries) =>
  entries.filter(({ word, hint }) => !hint || hint.toLowerCase().includes(word.toLowerCase()));

describe('the packs of word-list', () => {
  it('are all offered, and so is the dictionary', () => {
    expect(wordList.options).toMatchObject([
      {
        name: 'pack',
        choices: [
          ...THEMED.map(([value, label]) => ({ value, label })),
          { value: 'dictionary', label: 'Big dictionary' },
          ...PICTURE_PACKS.map((value) => ({ value })),
        ],
      },
    ]);
  });

  it('begin with the animals', async () => {
    const words = (await loadWords(wordList)).entries.map(({ word }) => word);
    expect(words).toEqual(
      expect.arrayContaining(['pig', 'mouse', 'cat', 'cow', 'dog', 'zebra', 'rat']),
    );
  });

  it.each(THEMED)('%s has 30 words whose hints do not hold them', async (pack, _, code, sample) => {
    const { entries, language } = await loadWords(wordList, { pack });
    expect(language).toBe(code);
    expect(entries.length).toBeGreaterThanOrEqual(30);
    expect(entries.map(({ word }) => word)).toContain(sample);
    expect(spoiltIn(entries)).toEqual([]);
  });

  it.each(['es', 'fr', 'de', 'pt'])('have every theme in %s, with hints', async (language) => {
    for (const pack of THEMES) {
      const words = await loadWords(wordList, { pack }, { language });
      expect(words.language).toBe(language);
      expect(words.entries.length).toBeGreaterThanOrEqual(24);
      expect(spoiltIn(words.entries)).toEqual([]);
    }
  });

  it('keep a starter pack in its own language', async () => {
    expect((await loadWords(wordList, { pack: 'spanish' }, { language: 'fr' })).language).toBe(
      'es',
    );
  });

  it.each(['uk', 'ar'])('are of pictures in %s, which has no hints', async (language) => {
    for (const pack of [...THEMES, 'dictionary']) {
      const words = await loadWords(wordList, { pack }, { language });
      expect(words.language).toBe(language);
      expect(words.entries.every(({ picture }) => picture)).toBe(true);
    }
  });

  it.each([
    ['en', 'dog'],
    ['es', 'perro'],
    ['fr', 'chien'],
    ['de', 'Hund'],
    ['pt', 'cachorro'],
    ['uk', 'собака'],
    ['ar', 'كلب'],
  ])('of pictures hold 20 short names in %s, such as %s', async (language, dog) => {
    const packs = await Promise.all(
      PICTURE_PACKS.map((pack) => loadWords(wordList, { pack }, { language })),
    );
    expect(packs.map(({ entries }) => entries.length)).toEqual(PICTURE_PACKS.map(() => 20));
    const entries = packs.flatMap((pack) => pack.entries);
    expect(entries).toContainEqual({ word: dog, hint: null, picture: '🐕' });
    expect(entries.filter(({ word }) => word.includes(' ') && word !== 'ice cream')).toEqual([]);
    expect(
      entries.filter(({ picture }) => !new RegExp('^\\p{RGI_Emoji}$', 'v').test(picture)),
    ).toEqual([]);
  });

  it('include the dictionary with its hints', async () => {
    expect(await loadWords(wordList, { pack: 'dictionary' })).toEqual({
      entries: await loadDictionary(),
      language: 'en',
    });
  });
});
