import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { LIMITS } from '../limits';
import { messages } from '../messages';
import { limitCount, Refusal, refuse, tooLarge } from '../refusal';
import { messages as m } from './messages';

/** Deflate packs at most about 1000 to 1, so one step cannot overshoot the limit by much. */
const STEP = 8192;
const MOST_PARTS = 10_000;

/** Packs the workbook anew, so that the library reads only what was measured here. */
export async function repack(zip: Uint8Array): Promise<ArrayBuffer> {
  const parts = unpack(zip);
  if (!parts.has('xl/workbook.xml')) {
    refuse('unsupported', m.otherZip);
  }
  const files: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const [name, chunks] of parts) {
    if (!/\.xml(\.rels)?$/.test(name)) continue;
    files[name] = new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
    cells += cellsSpanned(new TextDecoder().decode(files[name]));
  }
  limitCount(cells, LIMITS.cells, 'allCells');
  return zipSync(files, { level: 0 }).buffer as ArrayBuffer;
}

/** The library fills in every cell up to the farthest: billions, for one stray cell at XFD1048576. */
function cellsSpanned(xml: string): number {
  if (!/<(?:\w+:)?sheetData/.test(xml)) return 0;
  let rows = 0;
  // Even an empty row takes the memory of several cells.
  let columns = 8;
  for (const [tag, name] of xml.matchAll(/<(?:\w+:)?(row|c)\b[^<]*/g)) {
    if (name === 'row') rows++;
    for (const [, address] of tag.matchAll(/[\s:"']r\s*=\s*["']([^"']*)/g)) {
      const [, letters, digits] = /^([A-Z]{0,3})(\d+)$/.exec(address!) ?? [];
      if (!digits) throw new Error('A cell has no proper address.');
      const column = [...letters!].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
      rows = Math.max(rows, Number(digits));
      columns = Math.max(columns, column);
    }
  }
  return rows * columns;
}

/** Unpacks a zip, counting the bytes that really come out: the sizes in its headers may lie. */
function unpack(zip: Uint8Array): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  let bytes = 0;
  let count = 0;
  let failure: Error | undefined;

  const unzip = new Unzip((file) => {
    if (++count > MOST_PARTS) failure ??= new Error('too many parts');
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) failure ??= error;
      else if (chunk.length > 0) {
        bytes += chunk.length;
        chunks.push(chunk);
      }
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  for (let from = 0; from < zip.length; from += STEP) {
    unzip.push(zip.subarray(from, from + STEP), from + STEP >= zip.length);
    if (bytes > LIMITS.fileBytes) throw new Refusal(tooLarge(messages.tooLargeUnpacked));
    if (failure) throw failure;
  }
  return parts;
}
