import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('readFormat', {
  badJson: 'The file is not valid JSON: {cause}.',
  nestedObjects: 'Objects inside an entry, as in entry {number}, are not read.',
  badXml: 'The file is not valid XML: {cause}',
  otherXml: 'The file is XML, but not KVTML. Save it as CSV or .xlsx.',
  kvtml1: 'The file is KVTML 1. Open it in Parley and save it again, as KVTML 2.',
  otherZip:
    'The file is binary: a zip, but no .xlsx workbook. Save or export it as .xlsx, CSV or text.',
  emptyWorkbook: 'The workbook is empty.',
  damagedWorkbook: 'The workbook is damaged or cut short. Save it again, as .xlsx or CSV.',
  noSheet:
    'There is no sheet “{name}”. The file has {names}{more, select, true { and more} other {}}.',
  otherSheets:
    'Only “{name}” is read. The file also has {names}{more, select, true { and more} other {}}.',
  readSheet: 'Read “{name}”',
});
