import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('readTable', {
  mayBeHeader: 'Line {line} is read as a word, though it may be a header.',
  headerMayBeWord: 'Line {line} is read as the header, though it may be a word and its hint.',
  titleMayBeWord: 'Line {line} is read as a title, though it may be a word without a hint.',
  mayBeTitle: 'Line {line} is read as a word without a hint. If it is a title, put # before it.',
  readAsHeader: 'Read line {line} as the header',
  readAsWord: 'Read line {line} as a word',
  hintsFirst: 'Column {number} holds sentences, so it gives the hints.',
  swap: 'Swap words and hints',
  sampledColumn: '{number} (“{sample}”, …)',
  unused:
    '{count, plural, =1 {Column {columns} is not used.} other {Columns {columns} are not used.}}',
  everyCell: 'Read every cell as a word',
  takeHints: 'Take the hints from column {number}',
  unsplit:
    '{count, plural, =1 {Line {lines} has no separator, and so no hint.} other {Lines {lines} have no separator, and so no hint.}}',
  manyUnsplit: 'Lines {lines} and more have no separator, and so no hint.',
  notPairs: 'This file has columns of its own, so it cannot be read as pairs of lines.',
  noColumn:
    'There is no column {number}: the file has {count, plural, one {# column} other {# columns}}.',
});
