// Run as a process of its own, under a memory cap. Prints the outcome at and just over each limit.
import { zipSync } from 'fflate';
import { LIMITS } from '../limits';
import { readWords } from '../read-words';
import { ankiPackage, zstdOfZeros } from './anki-package';
import { workbook, workbookParts } from './workbook';

const text = (bytes) => 'é\n'.padEnd(bytes - 1, `${' '.repeat(999)}\n`);

function paddedWorkbook(bytes) {
  const parts = workbookParts({ Pets: [['cat']] });
  const used = Object.values(parts).reduce((sum, part) => sum + part.length, 0);
  const zip = zipSync({ 'picture.png': new Uint8Array(bytes - used), ...parts }, { level: 1 });
  return Buffer.from(zip);
}

/** Makes both headers of the first part say that it unpacks to one byte. */
function lying(zip) {
  zip.writeUInt32LE(1, 22);
  zip.writeUInt32LE(1, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

/** Every empty row above it counts as one cell. */
const cellAt = (row) => `<row r="${row}"><c r="A${row}"><v>1</v></c></row>`;
const firstCell = '<row r="1"><c r="A1" t="inlineStr"><is><t>cat</t></is></c></row>';
const books = [0, 1].map((over) => paddedWorkbook(LIMITS.fileBytes + over));

const files = {
  file: (over) => Buffer.from(text(LIMITS.fileBytes + over)),
  text: (over) => text(LIMITS.fileBytes + over),
  unpacked: (over) => books[over],
  unpackedWithLyingHeaders: (over) => lying(books[over]),
  cells: (over) => workbook({ Pets: firstCell + cellAt(LIMITS.cells + over) }),
  depth: (over) =>
    `["cat",${'['.repeat(LIMITS.depth - 1 + over)}${']'.repeat(LIMITS.depth + over)}`,
  sheets: (over) =>
    workbook(
      Object.fromEntries(Array.from({ length: LIMITS.sheets + over }, (_, n) => [n, [['cat']]])),
    ),
  notes: (over) => {
    const sql = `WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT ${LIMITS.notes - 1 + over})
      INSERT INTO notes SELECT id, 0, '' FROM n`;
    return ankiPackage([['cat']], { format: '21', sql });
  },
  database: (over) => zipSync({ 'collection.anki21b': zstdOfZeros(over ? 2 ** 34 : 2 ** 20) }),
  nodes: (over) => `[["cat"],[[${'[],'.repeat(LIMITS.nodes - 5 + over)}[]]]]`,
};

const outcomes = {};
for (const [name, file] of Object.entries(files)) {
  outcomes[name] = [];
  for (const over of [0, 1]) outcomes[name].push((await readWords(await file(over))).code ?? 'ok');
}
console.log(JSON.stringify(outcomes));
