// Not write-excel-file: it zips a large sheet in a worker from a blob, which the page's policy forbids.
import { strToU8, zipSync } from 'fflate';
import { escapeXml } from '../escape-xml';
import type { Rows } from './sheets';

const OPENXML = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${OPENXML}/spreadsheetml/2006/main"`;
const RELATIONS = `${OPENXML}/officeDocument/2006/relationships`;
const SPREADSHEET = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const LONGEST_SHEET_NAME = 31;

export const WORKBOOK_TYPE = `${SPREADSHEET}.sheet`;

/** An `.xlsx` file. Every cell is typed as a text or a number, so none can run as a formula. */
export function writeWorkbook(sheets: readonly { name: string; rows: Rows }[]) {
  const paths = sheets.map((_, at) => `worksheets/sheet${at + 1}.xml`);
  const tabs = namesOf(sheets).map(
    (name, at) => `<sheet name="${escapeXml(name)}" sheetId="${at + 1}" r:id="r${at}"/>`,
  );
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    `<Override PartName="/xl/workbook.xml" ContentType="${SPREADSHEET}.sheet.main+xml"/>`,
    ...paths.map(
      (path) => `<Override PartName="/xl/${path}" ContentType="${SPREADSHEET}.worksheet+xml"/>`,
    ),
  ];
  const parts: [path: string, xml: string][] = [
    [
      '[Content_Types].xml',
      `<Types xmlns="${OPENXML}/package/2006/content-types">${types.join('')}</Types>`,
    ],
    ['_rels/.rels', relationsTo('officeDocument', ['xl/workbook.xml'])],
    [
      'xl/workbook.xml',
      `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${tabs.join('')}</sheets></workbook>`,
    ],
    ['xl/_rels/workbook.xml.rels', relationsTo('worksheet', paths)],
    ...sheets.map(({ rows }, at): [string, string] => [`xl/${paths[at]}`, sheetOf(rows)]),
  ];
  const prologue = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  const files = parts.map(([path, xml]) => [path, strToU8(prologue + xml)]);
  return zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
}

function relationsTo(type: string, targets: readonly string[]): string {
  const each = targets.map(
    (target, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${OPENXML}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** The names and the headings stay in sight. */
function sheetOf(rows: Rows): string {
  const pane = '<pane xSplit="1" ySplit="1" topLeftCell="B2" state="frozen"/>';
  const widths = rows[0]!.map((heading, at) => {
    const width = at === 0 ? 26 : Math.min(Math.max(String(heading).length + 2, 8), 50);
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`;
  });
  const data = rows.map((cells, row) => {
    const each = cells.map((cell, column) => cellOf(cell, `${lettersOf(column)}${row + 1}`));
    return `<row r="${row + 1}">${each.join('')}</row>`;
  });
  return (
    `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews>` +
    `<cols>${widths.join('')}</cols><sheetData>${data.join('')}</sheetData></worksheet>`
  );
}

function cellOf(cell: Rows[number][number], place: string): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t>${escapeXml(cell)}</t></is></c>`;
}

function lettersOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : lettersOf(Math.floor(column / 26) - 1) + last;
}

/** Excel refuses a file with two tabs of one name, a long name or certain signs in one. */
function namesOf(sheets: readonly { name: string }[]): string[] {
  return sheets.map(({ name }, at) =>
    `${at + 1} ${name.replace(/[\\/?*[\]:']/g, ' ')}`.slice(0, LONGEST_SHEET_NAME).trim(),
  );
}
