import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { wording } from 'guess-the-word/engine';
import { cleanEntries, describeReading, readWords } from './index';
import { entriesOf, read, suggestedEntriesOf } from './spec-helpers/read';
import { workbook, zipOf } from './spec-helpers/workbook';

describe('a refusal', () => {
  it.each([
    ['', {}, 'empty'],
    ['\ufeff \r\n', {}, 'empty'],
    ['cat\0dog', {}, 'binary'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0]), {}, 'binary'],
    [Buffer.from('caf\xe9', 'latin1'), {}, 'encoding'],
    ['{\\rtf1 cat}', {}, 'unsupported'],
    ['word,hint\n', {}, 'no-entries'],
    ['word;hint;topic\n', {}, 'no-entries'],
    ['cat', { swap: true }, 'no-entries'],
    ['cat', { encoding: 'klingon' }, 'bad-option'],
    ['cat', { layout: 'grid' }, 'bad-option'],
    ['cat', { separator: '' }, 'bad-option'],
    ['cat', { wordColumn: 0 }, 'bad-option'],
    ['cat', { hintColumn: 1.5 }, 'bad-option'],
    ['a,b', { wordColumn: 3 }, 'bad-option'],
    ['a,b', { wordColumn: 2, hintColumn: 2 }, 'bad-option'],
  ])('of %j with %j has the code %s', async (source, options, code) => {
    expect(await read(source, options)).toMatchObject({ ok: false, code });
  });

  it('says why no word could be played', async () => {
    const { message, skipped, how } = await read('# films\n300');
    expect(message).toContain('Line 2: “300” has no letter');
    expect([skipped.length, how.layout]).toEqual([2, 'plain']);
  });

  it('offers an encoding that reads the file', async () => {
    expect(await suggestedEntriesOf(Buffer.from('caf\xe9', 'latin1'))).toEqual(['café']);
    expect(await suggestedEntriesOf(Buffer.from([0xea, 0xee, 0xf2]))).toEqual(['кот']);
  });

  it.each(['\ufeffcafé\r\nthé', 'café\nthé', '\ufeff学校', 'кот\nсок\nдом'])(
    'offers the right UTF-16 for %j, in either byte order',
    async (text) => {
      const words = text.trim().split(/\s+/);
      const little = Buffer.from(text, 'utf16le');
      const big = Buffer.from(little).swap16();
      expect(await suggestedEntriesOf(little)).toEqual(words);
      expect(await suggestedEntriesOf(big)).toEqual(words);
      const { suggestions } = await read(big, { encoding: 'utf-16' });
      expect(suggestions[0].options).toEqual({ encoding: 'utf-16be' });
    },
  );

  const office = (part) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(part, 'utf16le')]);
  it.each([
    ['.xls', office('Workbook')],
    ['.doc', office('WordDocument')],
    ['password', office('EncryptedPackage')],
    [
      'password',
      zipOf({
        mimetype: 'opendocument.spreadsheet',
        'META-INF/manifest.xml': '<encryption-data/>',
      }),
    ],
    ['.odt', zipOf({ mimetype: 'application/vnd.oasis.opendocument.text' })],
    ['Anki', zipOf({ 'collection.anki2': '' })],
    ['a PDF.', Buffer.from('%PDF-1.7\n%\xe2\xe3\0', 'latin1')],
    ['binary', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ])('names %s, and offers no encoding for it', async (name, bytes) => {
    expect(await read(bytes)).toMatchObject({
      message: expect.stringContaining(name),
      suggestions: [],
    });
  });
});

it('gives each sentence as a message too', async () => {
  const say = wording('es', {
    'entry.noLetter': '«{word}» no tiene letras.',
    'reader.noEntriesBecause': 'Línea {line}: {reason}',
    'readTable.unused': 'Sobran: {columns}',
    'readTable.takeHints': 'Usar la columna {number}',
  });
  expect(say((await read('300')).text)).toBe('Línea 1: «300» no tiene letras.');
  const { noteTexts, suggestions } = await read('word,id,year\ncat,1,2020');
  expect(noteTexts.map(say)).toEqual(['Sobran: 2 (id) y 3 (year)']);
  expect(say(suggestions[0].text)).toBe('Usar la columna 2');
});

it('keeps markup as text, and joiners, but no control code', async () => {
  const hint = '<img src=x> \x1b]0;title\x07\x1b[2Jred\x07\u202e  می\u200cروم';
  expect(await entriesOf(`cat\t${hint}`)).toEqual([['cat', '<img src=x> red می\u200cروم']]);
});

it('reports rising progress on a long file', async () => {
  const heard = [];
  const text = Array.from({ length: 30_000 }, (_, n) => `word${n},hint`).join('\n');
  await read(text, { onProgress: (fraction) => heard.push(fraction) });
  expect(heard.length).toBeGreaterThan(4);
  expect(heard).toEqual(heard.toSorted());
  expect([heard[0], heard.at(-1)]).toEqual([0, 1]);
});

describe('any input gives clean entries or a refusal', () => {
  const folder = join(__dirname, 'fixtures');
  const samples = [
    ...readdirSync(folder).map((name) => readFileSync(join(folder, name))),
    workbook({
      Pets: [
        ['word', 'hint'],
        ['cat', 'meow'],
      ],
    }),
  ];
  const damaged = fc
    .tuple(fc.constantFrom(...samples), fc.nat(), fc.nat(9), fc.uint8Array({ maxLength: 3 }))
    .map(([bytes, place, cut, added]) => {
      const at = place % bytes.length;
      return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
    });
  const piece = fc.constantFrom(
    ...'"",,;\t\n\n\r|:=#[]{}< aé1.\u0301\x1b\ud800',
    ...['word', 'hint', ' - ', 'sep=', '#html:true\n', '```', '<kvtml>', '1. ', '["a"', '{"a":'],
  );
  const options = fc.record(
    {
      separator: fc.constantFrom(',', '"', ' ', 'aa', '\\n'),
      rowSeparator: fc.constantFrom(';', ',', '\\n\\n'),
      layout: fc.constantFrom('plain', 'pairs', 'table'),
      header: fc.boolean(),
      wordColumn: fc.integer({ min: 1, max: 3 }),
      hintColumn: fc.nat(3),
      swap: fc.boolean(),
    },
    { requiredKeys: [] },
  );

  it.each([
    ['random bytes', fc.uint8Array()],
    ['damaged samples', damaged],
    ['jumbled syntax', fc.string({ unit: piece, maxLength: 30, size: 'max' })],
  ])(
    '%s',
    async (_, source) => {
      const holds = async (input, chosen) => {
        const result = await readWords(input, chosen);
        const said = result.ok ? [describeReading(result), ...result.notes] : [result.message];
        expect(said.join(' ')).toMatch(/^\P{Cc}{10,}$/u);
        if (!result.ok) return;
        expect(cleanEntries(result.entries)).toEqual({ entries: result.entries, skipped: [] });
      };
      const property = fc.asyncProperty(source, fc.oneof(fc.constant({}), options), holds);
      await fc.assert(property, { seed: 1, numRuns: 1500 });
    },
    60_000,
  );
});
