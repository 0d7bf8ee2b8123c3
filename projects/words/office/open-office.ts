// Workbooks (.xlsx, .ods) and Word documents, as the cells and lines that a reader sees.
import { messages as formatMessages } from '../formats/messages';
import { Refusal, refuse } from '../refusal';
import type { ByteSource, ZipEntry } from '../zip';
import { blocksOf, type Block } from './docx';
import type { Grid } from './grid';
import { messages as m } from './messages';
import { odsSheets } from './ods';
import { Parts } from './parts';
import { xlsxSheets } from './xlsx';

export type OfficeFile =
  { format: 'xlsx' | 'ods'; sheets: Grid[] } | { format: 'docx'; blocks: Block[] };

export async function openOffice(file: ByteSource, entries: ZipEntry[]): Promise<OfficeFile> {
  // Word for the web calls it document2.xml.
  const body = entries.find(({ name }) => /^word\/document\d*\.xml$/.test(name))?.name;
  try {
    const parts = await Parts.unpack(file, entries);
    if (parts.has('xl/workbook.xml')) return { format: 'xlsx', sheets: xlsxSheets(parts) };
    if (body) return { format: 'docx', blocks: blocksOf(parts, body) };

    const type = parts.take('mimetype') ?? '';
    if (parts.take('META-INF/manifest.xml')?.includes('encryption-data')) {
      refuse('unsupported', formatMessages.locked);
    }
    if (type.includes('opendocument.spreadsheet'))
      return { format: 'ods', sheets: odsSheets(parts) };
    refuse('unsupported', type.includes('opendocument.text') ? m.odt : m.otherZip);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse('damaged', body ? m.damagedDocument : m.damagedWorkbook);
  }
}
