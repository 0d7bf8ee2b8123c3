import type { Text } from 'guess-the-word/engine';
import { readWordFile } from 'guess-the-word/words/node';
import type { How, Reading, Skipped, Suggestion } from 'guess-the-word/words/node';
import type { ReadingFlags } from '../command-line/flags';
import { Progress } from '../terminal/progress';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';

const UNPACKED_FORMATS = ['xlsx', 'ods', 'docx', 'apkg'];

export async function readFile(
  path: string,
  flags: ReadingFlags,
  terminal: Terminal,
): Promise<Reading> {
  const progress = new Progress(m.reading, terminal);
  const [sheet, ...moreSheets] = flags.sheet ?? [];
  const reading = await readWordFile(path, {
    ...flags,
    sheet,
    sheets: moreSheets.length > 0 ? flags.sheet : undefined,
    header: flags.header && flags.header === 'yes',
    onProgress: progress.update,
  });
  progress.end();
  if (reading.ok) {
    for (const name of idleFlags(flags, reading.how))
      terminal.warn(m.idleFlag({ flag: flagOf(name) }));
    return reading;
  }

  const cause = reading.text ?? reading.message;
  const namesFile = Object.values(reading.text?.values ?? {}).includes(path);
  const waysOut = reading.suggestions.map((way) => describeSuggestion(way, terminal));
  throw new UsageError(namesFile ? cause : m.inFile({ path, cause }), ...waysOut);
}

/** The flags that were given, but left no trace in how the file was read. */
function idleFlags(flags: ReadingFlags, how: How): string[] {
  const hasColumns = how.layout === 'table';
  const hadEffect: Record<keyof ReadingFlags, boolean> = {
    sheet: how.sheets.length > 0,
    encoding: !UNPACKED_FORMATS.includes(how.format),
    separator: how.separator !== null || flags.layout === 'plain',
    rowSeparator: how.rowSeparator !== null,
    layout: how.layout === flags.layout || (flags.layout === 'plain' && hasColumns),
    wordColumn: hasColumns,
    hintColumn: hasColumns || (flags.hintColumn === 0 && how.hintColumn === 0),
    exampleColumn: hasColumns,
    keepHtml: !UNPACKED_FORMATS.includes(how.format),
    header: how.header === (flags.header === 'yes'),
    swap: how.swap,
  };
  return Object.entries(hadEffect).flatMap(([name, had]) => (name in flags && !had ? name : []));
}

export const describeSkipped = ({ line, text }: Skipped) => m.skippedLine({ line, reason: text });

/** What the reader was not sure of, and the flags that would read the file otherwise. */
export function doubtsOf({ noteTexts, suggestions }: Reading, terminal: Terminal): Text[] {
  return [...noteTexts, ...suggestions.map((way) => describeSuggestion(way, terminal))];
}

function describeSuggestion({ text, options }: Suggestion, { sayAll }: Terminal): Text {
  const flags = Object.entries(options).flatMap(([name, value]): Text | Text[] => {
    const flag = flagOf(name === 'sheets' ? 'sheet' : name);
    if (value === undefined || (name === 'swap' && !value)) return m.withoutFlag({ flag });
    if (name === 'swap' || name === 'keepHtml') return flag;
    if (typeof value === 'boolean') return `${flag} ${value ? 'yes' : 'no'}`;
    return [value].flat().map((one) => `${flag} ${quoted(String(one))}`);
  });
  return m.suggestion({ suggestion: text, flags: sayAll(flags) });
}

const flagOf = (name: string) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

/** As it would be typed in a shell. */
function quoted(value: string): string {
  if (value === '\t') return 'tab';
  const text = value.replaceAll('\n', '\\n');
  return /^[\w.-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
