import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('readText', {
  separatorName:
    '{name, select, tab {tabs} comma {commas} semicolon {semicolons} pipe {pipes} colon {colons} space {spaces} other {“{text}”}}',
  splitAt: 'Split at {separator}',
  notSplit: 'Most lines hold {separator}, but are not split at it.',
  tooFewToSplit:
    'There are {separator} on {count} of {total} lines, too few to split the lines at.',
  noSeparator: 'The file has no {separator} to split its lines at.',
  quotesRunOn: 'Quotes that open on line {line} join it to the next, as one entry.',
  bulletsLeftOut: 'The bullets or numbers in front of the lines were left out.',
  countsLeftOut: 'The number beside each word was left out, as a count.',
  flagsLeftOut: 'The flags of a Hunspell dictionary, after each slash, were left out.',
  keepWhole: 'Keep each line whole',
  outOfStep: 'Line {line} is read as a word but looks like a hint. Is a line missing?',
  lastHasNoHint: 'The last word, on line {line}, has no hint after it.',
  mayBeHeader: 'The first line, “{text}”, is read as a word, though it may be a header.',
  mayBePairs: 'Many lines look like hints, but not each second one, so all are read as words.',
  readAsPlain: 'Read every line as a word',
  readAsPairs: 'Read each second line as a hint',
  readAsSwappedPairs: 'Read each hint, then its word',
  readHeader: 'Read the first line as a header',
});
