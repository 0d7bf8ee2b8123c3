import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readWordFile } from './node';
import { sectionsOf } from './spec-helpers/read';

const fixture = (name) => join(__dirname, 'fixtures', name);
const samples = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'));

describe('files as people save them', () => {
  it.each(samples.filter(({ entries }) => entries))('reads $file', async (sample) => {
    const reading = await readWordFile(fixture(sample.file), sample.options);
    expect(reading.entries.map(({ word, hint }) => [word, hint])).toEqual(sample.entries);
    expect(reading.skipped.map(({ line }) => line)).toEqual(
      expect.arrayContaining(sample.skippedLines ?? []),
    );
  });

  it.each(samples.filter(({ words }) => words))('finds the words of $file', async (sample) => {
    const { entries } = await readWordFile(fixture(sample.file), sample.options);
    expect(entries.map(({ word }) => word)).toEqual(sample.words);
  });

  it.each(samples.filter(({ sections }) => sections))(
    'finds the weeks of $file',
    async (sample) => {
      expect(await sectionsOf(readFileSync(fixture(sample.file)))).toEqual(sample.sections);
    },
  );

  it.each(samples.filter(({ warnsOf }) => warnsOf))('warns of $file', async ({ file, warnsOf }) => {
    expect((await readWordFile(fixture(file))).notes.join()).toContain(warnsOf);
  });

  it.each(samples.filter(({ offers }) => offers))('offers a $offers for $file', async (sample) => {
    const { notes, suggestions } = await readWordFile(fixture(sample.file));
    expect(notes).toHaveLength(1);
    expect(Object.keys(suggestions[0].options)).toEqual([sample.offers]);
  });

  it.each(readdirSync(fixture('.')))('gives only advice that works for %s', async (file) => {
    const first = await readWordFile(fixture(file));
    for (const { options } of first.suggestions) {
      const next = await readWordFile(fixture(file), options);
      expect(next.ok).toBe(true);
      expect([next.entries, next.how]).not.toEqual([first.entries, first.how]);
    }
  });

  it.each(samples.filter(({ error }) => error))('refuses $file', async ({ file, error }) => {
    expect((await readWordFile(fixture(file))).message).toContain(error);
  });
});
