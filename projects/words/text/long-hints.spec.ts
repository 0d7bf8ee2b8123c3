import { entriesOf, read, skippedOf } from '../spec-helpers/read';

it('joins the lines of a definition, however many they are', async () => {
  const file =
    'otter\t- swims, dives\n- eats fish, crabs\n- plays, too\nvole\tsmall\nlives in banks\nmole\nheron\tbird';
  expect(await entriesOf(file)).toEqual([
    ['otter', '- swims, dives - eats fish, crabs - plays, too'],
    ['vole', 'small lives in banks'],
    'mole',
    ['heron', 'bird'],
  ]);
});

it('takes a sentence under a translation for its example', async () => {
  const { entries } = await read(
    'leihen - borrow\nWir leihen Bücher.\nflüstern - whisper\nBitte flüstern.',
  );
  expect(entries[1]).toEqual({ word: 'flüstern', hint: 'whisper', example: 'Bitte flüstern.' });
});

it.each(['\n\n', '\n'])(
  'gives a word its first sentence, with %j between the words',
  async (gap) => {
    const reading = await read(`lend\nLend me a pen, please.\nWe lend books.${gap}hum\nBees hum.`);
    expect(reading.entries).toEqual([
      { word: 'lend', hint: 'Lend me a pen, please.' },
      { word: 'hum', hint: 'Bees hum.' },
    ]);
    expect(skippedOf(reading)).toEqual([[3, 'sentence']]);
  },
);

it('leaves a list of phrases as it is', async () => {
  const phrases = ['Hello', 'How are you?', 'I am fine.', 'Goodbye', 'See you!', 'Take care.'];
  expect(await entriesOf(phrases.join('\n'), { layout: 'plain' })).toEqual(phrases);
  expect((await read(phrases.join('\n'))).skipped).toEqual([]);
});

it.each([
  'word,sentence,translation\nla nube,La nube es gris.,cloud\nel sol,El sol brilla.,sun',
  'la nube\tLa nube es gris.\tcloud\nel sol\tEl sol brilla.\tsun',
])('prefers the translation to the example in %j', async (file) => {
  expect((await read(file)).entries[1]).toEqual({
    word: 'el sol',
    hint: 'sun',
    example: 'El sol brilla.',
  });
  expect((await read(file, { exampleColumn: 0, hintColumn: 3 })).entries[1]).toEqual({
    word: 'el sol',
    hint: 'sun',
  });
});

it('takes off HTML that is around text, and offers to keep it', async () => {
  const file =
    'die <b>Wolke</b>,cloud<br>mist\nder&nbsp;Hagel,hail\n<div>,a block\nbold,the <b> tag';
  expect(await entriesOf(file)).toEqual([
    ['die Wolke', 'cloud mist'],
    ['der Hagel', 'hail'],
    ['<div>', 'a block'],
    ['bold', 'the <b> tag'],
  ]);
  const [{ options }] = (await read(file)).suggestions;
  expect((await entriesOf(file, options))[0][0]).toBe('die <b>Wolke</b>');
});

it('leaves out front matter', async () => {
  expect(await entriesOf('---\ntitle: Pets\ntags:\n  - easy\n---\ncat\ndog')).toEqual([
    'cat',
    'dog',
  ]);
});

it('keeps words that differ in case only if their hints differ too', async () => {
  expect(await entriesOf('Weg;path\nweg;gone\nWEG;path\nweg;away\nTisch;table\ntisch;')).toEqual([
    ['Weg', 'path'],
    ['weg', 'gone'],
    ['Tisch', 'table'],
  ]);
});

it('offers to read a grid of words as one list', async () => {
  const file = 'oak,elm,ash\nfir,yew,box';
  const [{ options }] = (await read(file)).suggestions;
  expect(await entriesOf(file, options)).toEqual(['oak', 'elm', 'ash', 'fir', 'yew', 'box']);
});
