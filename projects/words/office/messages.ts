import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('readOffice', {
  otherZip:
    'The file is binary: a zip, but no .xlsx workbook. Save or export it as .xlsx, CSV or text.',
  odt: 'The file is an OpenDocument text (.odt). Save it as .docx, or copy its words into a text file.',
  damagedWorkbook: 'The workbook is damaged or cut short. Save it again, as .xlsx or CSV.',
  damagedDocument: 'The document is damaged or cut short. Save it again, as .docx or text.',
  hiddenRows: 'Hidden rows, such as row {line}, are read too.',
  truthValue:
    'Row {line} holds the truth value {value}. A spreadsheet makes one of a typed “false”, “falsch” or “vrai”, and loses the word. Type it again with an apostrophe in front.',
  readParagraphs: 'Read the text outside the table',
  readTable: 'Read the table',
});
