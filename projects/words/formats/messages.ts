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
});
