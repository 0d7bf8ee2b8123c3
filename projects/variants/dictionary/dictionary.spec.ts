import { loadDictionary } from './dictionary';

describe('the dictionary', () => {
  it('is one array however often it is asked for, so that an index of it can be kept', async () => {
    const [first, second] = await Promise.all([loadDictionary(), loadDictionary()]);
    expect(second).toBe(first);
    expect(await loadDictionary()).toBe(first);
  });

  it('holds each word once, in small letters, with a hint in plain text', async () => {
    const entries = await loadDictionary();
    expect(new Set(entries.map(({ word }) => word)).size).toBe(entries.length);
    expect(entries.filter(({ word }) => !/^[a-z]{3,12}$/.test(word))).toEqual([]);
    expect(entries.filter(({ hint }) => !/^[ -~]{3,90}$/.test(hint ?? ''))).toEqual([]);
  });

  it.each([3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('has 100 words or more of %i letters', async (n) => {
    const words = (await loadDictionary()).filter(({ word }) => word.length === n);
    expect(words.length).toBeGreaterThanOrEqual(100);
  });

  it.each([
    ['beach', 'sand'],
    ['bear', 'animal'],
    ['chess', 'board game'],
    ['kite', 'flies'],
    ['taco', 'tortilla'],
  ])('gives the everyday sense of %s', async (word, sense) => {
    expect(await loadDictionary()).toContainEqual({ word, hint: expect.stringContaining(sense) });
  });
});

describe.each(['es', 'fr', 'de', 'pt'])('the dictionary in %s', (language) => {
  it('is one array of 2,000 different words or more', async () => {
    const entries = await loadDictionary(language);
    expect(await loadDictionary(language)).toBe(entries);
    expect(entries.length).toBeGreaterThanOrEqual(2000);
    expect(new Set(entries.map(({ word }) => word.toLowerCase())).size).toBe(entries.length);
    expect(entries.filter(({ word }) => !/^\p{L}\p{Ll}{2,11}$/u.test(word))).toEqual([]);
  });

  it('has words of every length that evil offers', async () => {
    const lengths = (await loadDictionary(language)).map(({ word }) => word.length);
    for (let length = 3; length <= 12; length++) {
      expect(lengths.filter((other) => other === length).length).toBeGreaterThanOrEqual(15);
    }
  });
});

it('names the languages that have a dictionary when asked for another', async () => {
  await expect(loadDictionary('fi')).rejects.toThrow(
    'no dictionary in fi, only in en, es, fr, de, pt',
  );
});
