import type { Collector } from '../collector';
import { messages as formatMessages } from '../formats/messages';
import type { How, ReadOptions } from '../reading';
import { Refusal, refuse } from '../refusal';
import { blocksOf } from './docx';
import { messages as m } from './messages';
import { odsSheets } from './ods';
import { readDocument } from './read-document';
import { readWorkbook } from './read-workbook';
import { Parts } from './unzip';
import { xlsxSheets } from './xlsx';

/** Reads a zip: a workbook or a Word document. */
export function readOffice(zip: Uint8Array, options: ReadOptions, found: Collector): Partial<How> {
  const file = open(zip);
  const how =
    file.format === 'docx'
      ? readDocument(file.blocks, options, found)
      : readWorkbook(file.sheets, options, found);
  return { ...how, format: file.format };
}

function open(zip: Uint8Array) {
  const parts = new Parts();
  let body: string | undefined;
  try {
    parts.unpack(zip);
    if (parts.find(/^xl\/workbook\.xml$/))
      return { format: 'xlsx', sheets: xlsxSheets(parts) } as const;
    // Word for the web calls it document2.xml.
    body = parts.find(/^word\/document\d*\.xml$/);
    if (body) return { format: 'docx', blocks: blocksOf(parts, body) } as const;

    const type = parts.take('mimetype') ?? '';
    if (parts.take('META-INF/manifest.xml')?.includes('encryption-data')) {
      refuse('unsupported', formatMessages.locked);
    }
    if (type.includes('opendocument.spreadsheet'))
      return { format: 'ods', sheets: odsSheets(parts) } as const;
    if (type.includes('opendocument.text')) refuse('unsupported', m.odt);
    refuse('unsupported', parts.find(/^collection\.anki2/) ? m.ankiDeck : m.otherZip);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse('damaged', body || parts.find(/^word\//) ? m.damagedDocument : m.damagedWorkbook);
  }
}
