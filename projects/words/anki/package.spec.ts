import { readPackageMedia } from './media';
import { zipSync } from 'fflate';
import { LIMITS } from '../limits';
import { ankiPackage, zstd, note, zstdOfZeros } from '../spec-helpers/anki-package';
import { entriesOf, read, sectionsOf, skippedOf } from '../spec-helpers/read';

const weather = [
  note(['<b>la nube</b>[sound:nube.mp3]', 'cloud<img src="a.png">'], { deck: 'Spanish::Unit 10' }),
  note(['el sol[sound:sol.mp3]', 'sun'], { deck: 'Spanish::Unit 2' }),
  note(['la lluvia', 'rain&nbsp;'], { deck: 'Spanish::Unit 2' }),
];

it.each(['2', '21', '21b'])(
  'reads collection.anki%s, with its decks and fields',
  async (format) => {
    const warn = jest.spyOn(console, 'warn');
    const file = await ankiPackage(weather, { format });
    const { how, notes } = await read(new Blob([file]));
    expect(await sectionsOf(file)).toEqual({
      'Unit 2': ['el sol', 'la lluvia'],
      'Unit 10': ['la nube'],
    });
    expect(await entriesOf(file, { sheet: 'unit 10' })).toEqual([['la nube', 'cloud']]);
    expect(how.columns.map(({ name }) => name)).toEqual(['Front', 'Back']);
    expect(notes).toEqual(['Left out: the sound of 2 notes and the pictures of 1 note.']);
    expect(warn).not.toHaveBeenCalled();
  },
);

it('takes the translation for the hint, beside an example, unless other fields are chosen', async () => {
  const types = { Vocab: ['Rank', 'Deutsch', 'IPA', 'Beispiel', 'English'] };
  const lamp = note(['1', 'die Lampe', 'ˈlampə', 'Die Lampe ist an.', 'lamp'], { type: 'Vocab' });
  const file = await ankiPackage([lamp], { types });
  expect(await read(file)).toMatchObject({
    entries: [{ word: 'die Lampe', hint: 'lamp', example: 'Die Lampe ist an.' }],
    how: { language: 'de', hintLanguage: 'en' },
  });
  expect(await entriesOf(file, { wordColumn: 5, hintColumn: 2 })).toEqual([['lamp', 'die Lampe']]);
});

it('reads each type of note by its own fields, and says what it left out', async () => {
  const types = {
    Cloze: ['Text', 'Extra'],
    Occlusion: ['Mask', 'Image'],
    Quiz: ['Question', 'Word'],
  };
  const notes = [
    note(['The {{c1,2::tide}} turns.', ''], { type: 'Cloze' }),
    ['moth', 'It flies'],
    ['vole', 'It digs'],
    note(['{{c1::image-occlusion:rect:left=.2}}', '<img src="a.png">'], { type: 'Occlusion' }),
    note(['It swims', 'otter'], { type: 'Quiz' }),
  ];
  const reading = await read(await ankiPackage(notes, { types }));
  expect(reading.entries.map(({ word, hint }) => `${word}: ${hint}`)).toEqual([
    'moth: It flies',
    'vole: It digs',
    'tide: The tide turns.',
    'otter: It swims',
  ]);
  expect(skippedOf(reading)).toEqual([[4, 'occlusion']]);
  expect(reading.notes.join()).toContain('“Quiz” have other fields. Their words come from “Word”');
});

it('reads a package that is larger than any other file may be, without its media', async () => {
  const media = { 0: [new Uint8Array(LIMITS.fileBytes), { level: 0 }] };
  const file = new Blob([await ankiPackage(weather, { media })]);
  const slice = jest.spyOn(file, 'slice');
  expect((await read(file)).entries).toHaveLength(3);
  expect(slice.mock.results.reduce((sum, { value }) => sum + value.size, 0)).toBeLessThan(2 ** 20);
});

it('refuses a package past the limit from its size alone', async () => {
  const start = new Blob([await ankiPackage(weather)]);
  const file = {
    size: LIMITS.packageBytes + 1,
    slice: jest.fn((...range) => start.slice(...range)),
  };
  expect((await read(file)).message).toContain('200 MB for an Anki package');
  expect(file.slice.mock.calls).toEqual([[0, 4]]);
});

it('refuses a frame that asks for more memory than the limit', async () => {
  const file = zipSync({ 'collection.anki21b': zstdOfZeros(1, 0xa0) });
  expect((await read(file)).code).toBe('too-large');
});

it('runs no program that a database holds', async () => {
  const sql = `DROP TABLE notes; CREATE VIEW notes AS
    WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT id, 0 mid, 'a' flds FROM n`;
  expect((await read(await ankiPackage([], { format: '2', sql }))).code).toBe('damaged');
});

it('names a package that is damaged, cut short or empty', async () => {
  const file = await ankiPackage(weather);
  expect((await read(file.subarray(0, -30))).code).toBe('damaged');
  expect((await read(zipSync({ 'collection.anki21': new Uint8Array(900).fill(7) }))).code).toBe(
    'damaged',
  );
  expect((await read(await ankiPackage([]))).code).toBe('empty');
});

it.each(['21', '21b'])(
  'brings the sound and pictures of a package in format %s',
  async (format) => {
    const names = ['unused.mp3', 'hund.mp3', 'a dog.png'];
    const stored = (bytes) => (format === '21b' ? zstd(Buffer.from(bytes)) : Buffer.from(bytes));
    const listed = names.flatMap((name) => [
      10,
      name.length + 4,
      10,
      name.length,
      ...Buffer.from(name),
      16,
      1,
    ]);
    const index = format === '21b' ? listed : JSON.stringify({ ...names });
    const media = { media: stored(index), 0: stored('0'), 1: stored('wuff'), 2: stored('png') };
    const notes = [
      ['der Hund [sound:hund.mp3]', 'dog <img src="a dog.png">'],
      ['die Katze', 'cat [sound:cat.mp3]'],
    ];
    const file = await ankiPackage(notes, { format, media });
    expect((await read(file, { namesMedia: true })).entries).toEqual([
      { word: 'der Hund', hint: 'dog', sound: 'hund.mp3', photo: 'a dog.png' },
      { word: 'die Katze', hint: 'cat' },
    ]);
    const files = [];
    for await (const { name, bytes } of readPackageMedia(file, new Set(names.slice(1))))
      files.push(`${name} ${Buffer.from(bytes)}`);
    expect(files).toEqual(['hund.mp3 wuff', 'a dog.png png']);
  },
);
