import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('readOffice', {
  otherZip:
    'The file is binary: a zip, but no .xlsx workbook. Save or export it as .xlsx, CSV or text.',
  odt: 'The file is an OpenDocument text (.odt). Save it as .docx, or copy its words into a text file.',
  ankiDeck: 'The file is an Anki deck (.apkg). In Anki, export it as “Notes in Plain Text”.',
  damagedWorkbook: 'The workbook is damaged or cut short. Save it again, as .xlsx or CSV.',
  damagedDocument: 'The document is damaged or cut short. Save it again, as .docx or text.',
  hiddenRows: 'Hidden rows, such as row {line}, are read too.',
  readParagraphs: 'Read the text outside the table',
  readTable: 'Read the table',
});
