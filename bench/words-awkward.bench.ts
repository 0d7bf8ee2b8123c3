// Files that are built to be slow or large once read, each against an ordinary CSV of its size.
// A zip's size is what it unpacks to. `npm run bench -- awkward 8 JSON` tries some, at 8 MB.
import { strToU8, zipSync } from 'fflate';
import { LIMITS, type ReadOptions } from 'guess-the-word/words';
import { ankiPackage, note, zstdOfZeros } from '../projects/words/spec-helpers/anki-package';
import { report } from './report';
import { costOf, csv } from './words-cost';

const [megabytes, only = ''] = process.argv.slice(2);
const SIZE = (megabytes ? Number(megabytes) * 2 ** 20 : LIMITS.fileBytes) - 2000;

/** Each different from the others, and as short as can be. */
const tiny = (n: number) => n.toString(36).replace(/\d/g, (digit) => '_$%&()*+^@'[Number(digit)]!);

function filled(piece: string | ((n: number) => string), size = SIZE): string {
  if (typeof piece === 'string') return piece.repeat(size / Buffer.byteLength(piece));
  const pieces: string[] = [];
  for (let n = 0; (size -= Buffer.byteLength(piece(n))) > 0; n++) pieces.push(piece(n));
  return pieces.join('');
}

/** As many nodes as are allowed, and as the size holds. */
const nodes = (piece: (n: number) => string, each = 1) =>
  filled((n) => (n < LIMITS.nodes / each - 5 ? piece(n) : ' '.repeat(1000)));

const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
const xlsx = (rows: string, strings = '') =>
  zip({
    'xl/workbook.xml': '<workbook><sheets><sheet name="A" id="1"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<r><Relationship Id="1" Type="/worksheet" Target="a.xml"/><Relationship Type="/styles" Target="s.xml"/></r>',
    'xl/s.xml': '<s><cellXfs><xf/><xf numFmtId="22"/></cellXfs></s>',
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/a.xml': `<worksheet>${rows}</worksheet>`,
  });
const ods = (rows: string) =>
  zip({ mimetype: 'opendocument.spreadsheet', 'content.xml': `<table>${rows}</table>` });
const docx = (body: string) => zip({ 'word/document.xml': `<body>${body}</body>` });
const kvtml = (entries: string) => `<kvtml><entries>${entries}</entries></kvtml>`;

/** Notes of so many bytes each in the database, as many as are allowed and as the size holds. */
const notes = (bytes: number, fields: (n: number) => string[]) =>
  Array.from({ length: Math.min(SIZE / bytes, LIMITS.notes) }, (_, n) => fields(n));

type File = string | Uint8Array;

const FILES: [name: string, make: () => File | Promise<File>, options?: ReadOptions][] = [
  ['text: tiny words', () => filled((n) => `${tiny(n)}\n`)],
  ['text: tiny words with hints', () => filled((n) => `${tiny(n)},é\n`)],
  ['text: one word repeated', () => filled('a\n')],
  ['text: one Hindi letter repeated', () => filled('क\n')],
  ['text: line breaks alone', () => `a${filled('\r')}`],
  ['text: one line of tiny words', () => filled((n) => `${tiny(n)},`)],
  ['text: one line of commas', () => `a,b,c${filled(',')}`],
  ['text: one line of cards', () => filled('a,b;')],
  ['text: one long word', () => filled('é')],
  ['text: quotes', () => filled('"')],
  ['text: empty columns', () => filled(`a${','.repeat(254)}b\n`)],
  ['text: bullets', () => filled('- a\n')],
  ['text: counts', () => filled((n) => `${tiny(n)} 1\n`)],
  ['text: Hunspell', () => `9\n${filled('a/B\n')}`],
  ['text: Markdown', () => `a|b\n--|--\n${filled('*a*|\n')}`],
  ['text: questions', () => filled('Q:a\nA:b\n')],
  ['text: pictures', () => filled((n) => `${tiny(n)},${n % 2 ? '🐶' : '🐱'}\n`)],
  ['text: headings', () => filled((n) => `Week ${n % 999}\n${tiny(n)}\na\n`)],
  ['text: a column for each week', () => `Week 1,Week 2\n${filled((n) => `${tiny(n)},a\n`)}`],
  ['text: a Week column', () => `Week,Word\n${filled((n) => `${(n >> 1) % 900},${tiny(n)}\n`)}`],
  ['text: long hints', () => `a\tb\nc\td\n${filled('- a\n')}`],
  ['text: HTML', () => filled((n) => `<b>${tiny(n)}</b>\t&amp;a\n`)],
  ['package: tiny notes', () => ankiPackage(notes(40, (n) => [tiny(n), 'a']))],
  [
    'package: many decks',
    () => ankiPackage(notes(40, (n) => note([tiny(n), 'a'], { deck: `a::${n % 900}` }))),
  ],
  ['package: gaps', () => ankiPackage(notes(6200, (n) => [`${'{{c1::a}} '.repeat(500)}${n}`]))],
  [
    'package: empty fields',
    () => ankiPackage(notes(300, (n) => [tiny(n), ...Array(255).fill('')])),
  ],
  ['package: a bomb', () => zipSync({ 'collection.anki21b': zstdOfZeros(SIZE * 1000) })],
  ['Anki: gaps', () => `#html:true\n${filled((n) => `${'{{c1::a}} '.repeat(500)}${n}\n`)}`],
  ['Anki: tiny notes', () => `#html:true\n${filled('a\n')}`],
  ['JSON: deep', () => filled('[', SIZE / 2) + filled(']', SIZE / 2)],
  ['JSON: tiny words', () => `[${nodes((n) => `"${tiny(n)}",`)}0]`],
  ['JSON: numbers', () => `[${filled('1.5,')}0]`],
  ['JSON: one wide object', () => `{${filled((n) => `"${tiny(n)}":1,`)}"":0}`],
  ['JSON: words to lists', () => `{${nodes((n) => `"${tiny(n)}":["a"],`)}"":0}`],
  ['JSON: words to objects', () => `{${nodes((n) => `"${tiny(n)}":{"a":1},`)}"":0}`],
  ['JSON: ever new keys', () => `[${nodes((n) => `{"${tiny(n)}":1},`)}0]`],
  [
    'JSON: categories',
    () => `{${filled((n) => `"${n}":[${filled('"a",', SIZE / 900)}0],`)}"":[]}`,
    { sheet: 'all' },
  ],
  ['XML: deep', () => kvtml(filled('<a>', SIZE / 3) + filled('</a>', SIZE / 2))],
  ['XML: wide', () => kvtml(filled('<entry><translation/></entry>'))],
  [
    'XML: attributes',
    () => kvtml(filled(`<entry><translation${filled((n) => ` a${n}=""`, 900_000)}/></entry>`)),
  ],
  ['zip: a bomb', () => zip({ 'xl/workbook.xml': filled(' ', SIZE * 4) })],
  ['xlsx: tiny cells', () => xlsx(filled(`<row>${'<c><v>1</v></c>'.repeat(3)}</row>`))],
  ['xlsx: dates', () => xlsx(filled((n) => `<row><c s="1"><v>${n}</v></c></row>`))],
  ['xlsx: far cells', () => xlsx(filled('<row><c r="H"><v>1</v></c></row>'))],
  [
    'xlsx: one shared text',
    () =>
      xlsx(
        filled('<row><c t="s"><v>0</v></c></row>', SIZE - 500),
        `<si><t>${'ω '.repeat(15)}</t></si>`,
      ),
  ],
  [
    'ods: repeated cells',
    () =>
      ods(
        filled(
          '<table-row number-rows-repeated="2"><table-cell number-columns-repeated="999"><p>a</p></table-cell></table-row>',
        ),
      ),
  ],
  ['docx: tiny lines', () => docx(filled('<p><t>a</t></p>'))],
  ['docx: one long line', () => docx(`<p><r>${filled('<tab/><t>a</t>')}</r></p>`)],
  ['docx: tiny rows', () => docx(`<tbl>${filled('<tr><tc><t>a</t></tc><tc/></tr>')}</tbl>`)],
];

const rows = csv(Math.ceil(SIZE / 20));
const ordinary = rows.subarray(0, rows.lastIndexOf(0x0a, SIZE));
const usual = [0, 1, 2]
  .map(() => costOf(ordinary))
  .sort((one, other) => one.milliseconds - other.milliseconds)[1]!;
if (!usual.outcome.endsWith('words')) throw new Error('The ordinary CSV was refused.');
console.log(
  `  An ordinary CSV: ${usual.milliseconds.toFixed(0)} ms, ${usual.megabytes.toFixed(0)} MB, ${usual.outcome}`,
);

for (const [name, make, options] of FILES.filter(([name]) => new RegExp(only).test(name))) {
  const { milliseconds, megabytes, outcome } = costOf(await make(), options);
  report({
    what: `${name}, time`,
    value: milliseconds / usual.milliseconds,
    detail: `${milliseconds.toFixed(0)} ms, ${outcome}`,
    atMost: 10,
  });
  report({
    what: `${name}, memory`,
    value: megabytes / usual.megabytes,
    detail: `${megabytes.toFixed(0)} MB`,
    atMost: 4,
  });
}
