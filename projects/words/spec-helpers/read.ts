import { readWords } from '../read-words';

/** Reads text as the bytes of a file. */
export function read(source, options = {}) {
  return readWords(typeof source === 'string' ? Buffer.from(source) : source, options);
}

/** The entries as `[word, hint]`, or as the word alone where there is no hint. */
export async function entriesOf(source, options = {}) {
  const reading = await read(source, options);
  if (!reading.ok) throw new Error(reading.message);
  return reading.entries.map(({ word, hint }) => (hint === null ? word : [word, hint]));
}

/** The entries that the first suggestion leads to. */
export async function suggestedEntriesOf(source) {
  return entriesOf(source, (await read(source)).suggestions[0].options);
}

export const skippedOf = (reading) => reading.skipped.map(({ line, code }) => [line, code]);

/** The words of each section, by its name. */
export async function sectionsOf(source, options = {}) {
  const reading = await read(source, options);
  if (!reading.ok) throw new Error(reading.message);
  return Object.fromEntries(
    reading.sections.map(({ name, entries }) => [name, entries.map(({ word }) => word)]),
  );
}
