import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('readSections', {
  emptyWorkbook: 'The workbook is empty.',
  onlyHidden: 'The workbook is empty, but for a hidden sheet.',
  noSheet:
    'There is no sheet or section “{name}”. The file has {names}{more, select, true { and more} other {}}.',
  otherSheets:
    'Only “{name}” is read. The file also has {names}{more, select, true { and more} other {}}.',
  notRead: 'Not read: {names}{more, select, true { and more} other {}}.',
  hiddenNotRead:
    '{count, plural, =1 {The sheet {names} is hidden, and so is not read.} other {The sheets {names}{more, select, true { and more} other {}} are hidden, and so are not read.}}',
  hiddenRead:
    '“{name}” is a hidden sheet. Check that it holds nothing private before you share it.',
  readSheet: 'Read “{name}”',
  readHidden: 'Read the hidden sheet “{name}”',
  readAll: 'Read them all',
  tooManySections: 'The file has more than {limit, number} sections, so it is read as one list.',
});
