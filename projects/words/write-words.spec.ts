import fc from 'fast-check';
import Papa from 'papaparse';
import { cleanEntries, writeCsv, writeWords } from './index';
import { read } from './spec-helpers/read';

const awkward = fc.constantFrom(
  ...`=+-@'",;|:#[] \t\na1é`,
  'word',
  'hint',
  'sep=',
  '```',
  ' - ',
  '🐶',
);
const text = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: 'binary' }));

it('writes what the reader gives back', async () => {
  const lists = fc
    .array(
      fc.record({
        word: text,
        hint: fc.option(text),
        picture: fc.option(fc.constant('🇪🇸'), { freq: 2 }),
      }),
    )
    .map((rows) => cleanEntries(rows).entries)
    .filter((entries) => entries.length > 0);
  const roundTrips = async (entries) => {
    expect((await read(writeWords(entries))).entries).toEqual(entries);
  };
  await fc.assert(fc.asyncProperty(lists, roundTrips), { seed: 1, numRuns: 1000 });
});

it.each(['es', 'pt-BR', 'ko', 'no', 'en'])('keeps the language %s', async (language) => {
  const entries = [{ word: 'gato', hint: null }];
  expect(await read(writeWords(entries, language))).toMatchObject({
    entries,
    how: { language },
    notes: [],
  });
});

it.each([',', ';'])('writes no formula for a spreadsheet that splits at %s', (delimiter) => {
  const isHarmless = (rows) => {
    const files = [writeCsv(rows), writeCsv(rows, ';')];
    const cells = files.flatMap((file) => Papa.parse(file, { delimiter }).data.flat());
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  };
  fc.assert(fc.property(fc.array(fc.array(text)), isHarmless), { seed: 1, numRuns: 500 });
});

it('marks the file as UTF-8, and leaves numbers as numbers', () => {
  expect(writeCsv([['=1+1', -2, null, 'é']])).toBe('\ufeff"\'=1+1",-2,,"é"\r\n');
});
