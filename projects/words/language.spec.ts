import { read } from './spec-helpers/read';
import { workbook } from './spec-helpers/workbook';

it.each([
  ['Spanish,English\ngato,cat', 'es'],
  ['Word (Español),Hint\ngato,cat', 'es'],
  ['한국어,영어\nK팝,pop music', 'ko'],
  ['Tiếng Việt,Tiếng Anh\nba,three', 'vi'],
  ['{"language":"fr","words":["chat"]}', 'fr'],
  ['{"lang":"German","words":["Hund"]}', 'de'],
  ['γάτα\nνερό', 'el'],
  ['학교\n사과', 'ko'],
  ['їжак\nщука', 'uk'],
])('the language of %j is %s', async (text, language) => {
  expect((await read(text)).how).toMatchObject({ language, languageCandidates: [] });
});

it('gives candidates where the letters fit several alphabets', async () => {
  const { how } = await read('сок\nкот');
  expect(how.language).toBeNull();
  expect(how.languageCandidates).toEqual(expect.arrayContaining(['ru', 'uk']));
  expect(how.languageCandidates).not.toContain('en');
});

it('goes by the words, not by their hints', async () => {
  expect((await read('cat,γάτα')).how.languageCandidates[0]).toBe('en');
  expect((await read('cat,γάτα', { swap: true })).how.language).toBe('el');
});

it('offers a language above one column as its header', async () => {
  for (const file of [
    'Español\ngato\nsol',
    workbook({ Words: [['Español'], ['gato'], ['sol']] }),
  ]) {
    const { entries, how } = await read(file, (await read(file)).suggestions[0].options);
    expect([entries.length, how.language]).toEqual([2, 'es']);
  }
  expect((await read('Spanish\nFrench\nGreek')).notes).toEqual([]);
});
