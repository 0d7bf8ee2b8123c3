import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('readFormat', {
  badJson: 'The file is not valid JSON: {cause}.',
  nestedObjects: 'Objects inside an entry, as in entry {number}, are not read.',
  badXml: 'The file is not valid XML: {cause}',
  otherXml: 'The file is XML, but not KVTML. Save it as CSV or .xlsx.',
  kvtml1: 'The file is KVTML 1. Open it in Parley and save it again, as KVTML 2.',
  pdf: 'The file is a PDF. Copy its words into a text file, or use the document that it was made from.',
  oldExcel: 'The file is an old Excel workbook (.xls). Open it and save it as .xlsx or CSV.',
  oldWord: 'The file is an old Word document (.doc). Open it and save it as .docx.',
  locked:
    'The workbook or document is locked with a password. Open it and save a copy without one.',
  cloze: 'In a cloze note, each gap is a word and the sentence is its hint.',
  emptyWorkbook: 'The workbook is empty.',
  onlyHidden: 'The workbook is empty, but for a hidden sheet.',
  noSheet:
    'There is no sheet “{name}”. The file has {names}{more, select, true { and more} other {}}.',
  otherSheets:
    'Only “{name}” is read. The file also has {names}{more, select, true { and more} other {}}.',
  hiddenNotRead:
    '{count, plural, =1 {The sheet {names} is hidden, and so is not read.} other {The sheets {names}{more, select, true { and more} other {}} are hidden, and so are not read.}}',
  hiddenRead:
    '“{name}” is a hidden sheet. Check that it holds nothing private before you share it.',
  readSheet: 'Read “{name}”',
  readHidden: 'Read the hidden sheet “{name}”',
  readAll: 'Read them all',
});
