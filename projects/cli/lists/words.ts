import type { Entry } from 'guess-the-word/engine';
import { readingText, type How } from 'guess-the-word/words/node';
import type { ReadingFlags } from '../command-line/flags';
import { table, wrap } from '../terminal/layout';
import { styled, type Line } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { describeCandidates } from './language';
import { messages as m } from './messages';
import { describeSkipped, doubtsOf, readFile } from './word-file';

/** Shows how a file is read. The verdict comes last, where a long list does not push it away. */
export async function showWords(
  path: string,
  flags: ReadingFlags & { json?: boolean },
  terminal: Terminal,
): Promise<void> {
  const { out, say, sayAll } = terminal;
  const reading = await readFile(path, flags, terminal);
  const { sections, skipped, how } = reading;
  const entries =
    sections.length > 0
      ? sections.flatMap(({ name, entries }) =>
          entries.map((entry) => ({ ...entry, section: name })),
        )
      : reading.entries;
  const doubts = doubtsOf(reading, terminal).map(say);
  if (flags.json) {
    return out.printLongJson('entries', entries, {
      skipped: skipped.map(({ line, text }) => ({ line, reason: say(text) })),
      notes: doubts,
      language: how.language,
      hintLanguage: how.hintLanguage,
      fields: how.columns.map(({ name }) => name),
      sheets: sheetsOf(how),
    });
  }

  const hints = entries.reduce((count, { hint }) => (hint ? count + 1 : count), 0);
  const counts = [
    m.wordCount({ count: entries.length, hints }),
    m.skippedCount({ count: skipped.length }),
  ];
  for (const { name, entries } of sections.length > 1 ? sections : [{ name: '', ...reading }]) {
    if (name) out.printAll(['', styled('green', name)]);
    await out.printLong(entries, drawEntries);
  }
  out.printAll([
    '',
    ...skipped.map((line) => styled('yellow', say(describeSkipped(line)))),
    ...drawSheets(how, terminal),
    ...wrap(say(readingText(reading)), out.width),
    ...wrap(describeLanguage(how, terminal), out.width),
    styled('green', sayAll(counts)),
    ...doubts.map((doubt) => styled('yellow', doubt)),
  ]);
}

function drawEntries(entries: Entry[]): Line[] {
  const words = entries.map(({ word }) => styled('bold', word));
  const clues = entries.map(({ hint, picture, example }) =>
    [picture, hint, example && `(${example})`].filter(Boolean).join(' '),
  );
  return clues.some(Boolean) ? table(words.map((word, at) => [word, clues[at]!])) : words;
}

const sheetsOf = ({ sheets, sheetsRead = [], hiddenSheets = [] }: How) =>
  sheets.map((name) => ({
    name,
    read: sheetsRead.includes(name),
    hidden: hiddenSheets.includes(name),
  }));

function drawSheets(how: How, { say }: Terminal): Line[] {
  if (how.sheets.length < 2) return [];
  const rows = sheetsOf(how).map(({ name, read, hidden }, at) => [
    `  ${at + 1}`,
    name,
    hidden ? styled('yellow', say(m.sheetHidden)) : '',
    read ? styled('green', say(m.sheetRead)) : '',
  ]);
  return [say(m.sheetsTitle), ...table(rows)];
}

function describeLanguage(
  { language: code, languageCandidates = [] }: How,
  terminal: Terminal,
): string {
  if (code === null) return describeCandidates(languageCandidates, terminal);
  return terminal.say(m.language({ language: terminal.nameOfLanguage(code), code }));
}
