import { inEnglish, type Message, type Text } from 'guess-the-word/engine';
import { messages as m } from './messages';
import type { How } from './reading';
import { nameSeparator } from './text/separators';

const MOST_NAMED = 10;

/** How a file was read, in an English sentence. */
export function describeReading({ how }: { how: How }): string {
  return inEnglish(readingText({ how }));
}

/** How a file was read, as a message. */
export function readingText({ how }: { how: How }): Message {
  const [word, hint] = how.swap
    ? [how.hintColumn, how.wordColumn]
    : [how.wordColumn, how.hintColumn];
  // Sections are listed with their words.
  const sheets = how.hasSections ? [] : how.sheetsRead;
  const part = `${how.format === 'json' ? 'list' : 'sheet'}${sheets.length > 1 ? 's' : ''}`;
  const names: Text[] = sheets.slice(0, MOST_NAMED).map((text) => m.quoted({ text }));
  const reading = (how.format === 'text' ? m.readAsText : m.readAsFormat)({
    format: how.format,
    part: sheets.length > 0 ? part : 'none',
    names: sheets.length > MOST_NAMED ? [...names, '…'] : names,
    layout: layoutOf(how),
    separator: nameSeparator(how.separator ?? ''),
    hasRowSeparator: !!how.rowSeparator,
    rowSeparator: nameSeparator(how.rowSeparator ?? ''),
    header: how.header,
    columns:
      how.layout !== 'table' || how.cloze ? 'none' : !word ? 'hints' : hint ? 'both' : 'words',
    word: nameColumn(how, word),
    hint: nameColumn(how, hint),
  });
  const column = nameColumn(how, how.exampleColumn);
  return how.exampleColumn ? m.examplesFrom({ reading, column }) : reading;
}

function layoutOf({ layout, separator, swap }: How): string {
  if (layout === 'pairs') return swap ? 'swappedPairs' : layout;
  if (!separator) return layout;
  return layout === 'table' ? 'splitTable' : 'splitPlain';
}

function nameColumn({ columns }: How, number: number): Message | number {
  const name = columns[number - 1]?.name;
  return name ? m.namedColumn({ number, name }) : number;
}
