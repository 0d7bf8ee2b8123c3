import { strFromU8, strToU8, zipSync } from 'fflate';

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cell(value, address) {
  if (value === null) return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

function row(values, index) {
  const cells = values.map((value, column) => cell(value, `${'ABCDEFGH'[column]}${index + 1}`));
  return `<row r="${index + 1}">${cells.join('')}</row>`;
}

/** The parts of a workbook. Each sheet is a list of rows, or the XML of its rows. */
export function workbookParts(sheets) {
  const names = Object.keys(sheets);
  const tags = names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="id${n}"/>`);
  const links = names.map(
    (_, n) => `<Relationship Id="id${n}" Type="${RELATIONSHIPS}/worksheet" Target="s${n}.xml"/>`,
  );
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${tags.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
  };
  Object.values(sheets).forEach((rows, n) => {
    const xml = typeof rows === 'string' ? rows : rows.map(row).join('');
    parts[`xl/s${n}.xml`] =
      `<worksheet xmlns:r="${RELATIONSHIPS}"><sheetData>${xml}</sheetData></worksheet>`;
  });
  return Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]));
}

export const workbook = (sheets) => zipSync(workbookParts(sheets));

export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));

/** A workbook in which each part's XML went through `change`, with further parts. */
export function changedWorkbook(sheets, change, more = {}) {
  const parts = Object.entries(workbookParts(sheets)).map(([name, xml]) => [
    name,
    change(strFromU8(xml)),
  ]);
  return zipOf({ ...Object.fromEntries(parts), ...more });
}
