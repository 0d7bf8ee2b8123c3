import { walkXml } from '../formats/xml';
import { Grid, Tally } from './grid';
import { numberFormats } from './number-formats';
import type { Parts } from './parts';

/** A cell's text, from what the file stores for it. */
type Show = (stored: string, type: string | undefined, style: number) => string;

const isOn = (flag: string | undefined) => flag === '1' || flag === 'true';

/** The worksheets of an Excel workbook, without its chart tabs. */
export function xlsxSheets(parts: Parts): Grid[] {
  const links = linksOf(parts.take('xl/_rels/workbook.xml.rels')!);
  const partOf = (type: string) =>
    parts.take([...links.values()].find((link) => link.type === type)?.path);
  const tally = new Tally();
  const sheets: { grid: Grid; path: string }[] = [];
  let countsFrom1904 = false;
  walkXml(parts.take('xl/workbook.xml')!, {
    open(name, attribute, parent) {
      if (name === 'workbookPr') countsFrom1904 ||= isOn(attribute('date1904'));
      if (name !== 'sheet' || parent !== 'sheets') return;
      const link = links.get(attribute('id'));
      if (link?.type !== 'worksheet') return;
      const isHidden = /hidden/i.test(attribute('state') ?? '');
      sheets.push({ grid: new Grid(attribute('name') ?? '', isHidden, tally), path: link.path });
    },
  });

  const strings = sharedStrings(partOf('sharedStrings') ?? parts.take('xl/sharedStrings.xml'));
  const showNumber = numberFormats(partOf('styles'), countsFrom1904);
  const show: Show = (stored, type = 'n', style) => {
    if (stored === '' || type === 'e') return '';
    if (type === 's') return strings[Number(stored)] ?? damaged();
    if (type === 'b') return isOn(stored) ? 'TRUE' : 'FALSE';
    if (type === 'd') return stored.replace(/T00:00:00[.0Z]*$/, '');
    return type === 'n' ? showNumber(stored, style) : unescaped(stored);
  };
  for (const { grid, path } of sheets) fill(grid, parts.take(path) ?? damaged(), show);
  return sheets.map(({ grid }) => grid);
}

function linksOf(xml: string) {
  const links = new Map<string | undefined, { type: string; path: string }>();
  walkXml(xml, {
    open(name, attribute) {
      if (name !== 'Relationship') return;
      const [type = '', target = ''] = [attribute('Type'), attribute('Target')];
      links.set(attribute('Id'), {
        type: type.slice(type.lastIndexOf('/') + 1),
        path: target.startsWith('/') ? target.slice(1) : `xl/${target}`,
      });
    },
  });
  return links;
}

function sharedStrings(xml: string | undefined): string[] {
  const strings: string[] = [];
  let string = '';
  if (!xml) return strings;
  walkXml(xml, {
    // `rPh` holds the reading of Japanese text, which is no part of it.
    open: (name) => name !== 'rPh',
    text(text, parent) {
      if (parent === 't') string += text;
    },
    close(name) {
      if (name !== 'si') return;
      strings.push(unescaped(string));
      string = '';
    },
  });
  return strings;
}

function fill(grid: Grid, xml: string, show: Show): void {
  let [line, column, isRowHidden] = [0, -1, false];
  let cell = { stored: '', type: undefined as string | undefined, style: 0 };
  walkXml(xml, {
    open(name, attribute) {
      if (name === 'c') {
        column = columnOf(attribute('r')) ?? column + 1;
        cell = { stored: '', type: attribute('t'), style: Number(attribute('s')) };
      } else if (name === 'row') {
        line = Math.max(line + 1, Math.floor(Number(attribute('r'))) || 0);
        column = -1;
        isRowHidden = isOn(attribute('hidden'));
      } else if (name === 'col' && isOn(attribute('hidden'))) {
        const first = Number(attribute('min'));
        grid.hideColumns(first - 1, Number(attribute('max')) - first + 1);
      } else if (name === 'mergeCell') {
        const [from = '', to = ''] = (attribute('ref') ?? '').split(':');
        grid.mergeDown(rowOf(from), columnOf(from) ?? 0, rowOf(to));
      }
      return name !== 'rPh' && name !== 'extLst';
    },
    text(text, parent) {
      if (parent === 'v' || parent === 't') cell.stored += text;
    },
    close(name) {
      if (name !== 'c' || line === 0) return;
      const value = show(cell.stored, cell.type, cell.style);
      grid.add(line, column, value, isRowHidden);
      if (cell.type === 'b' && value && !grid.truthValues.has(column)) {
        grid.truthValues.set(column, { line, value });
      }
    },
  });
}

const rowOf = (address: string) => Number(/\d*$/.exec(address.slice(0, 20))![0]);

/** From 0: `B7` gives 1. */
function columnOf(address = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0];
  return letters
    ? [...letters].reduce((sum, one) => sum * 26 + parseInt(one, 36) - 9, 0) - 1
    : undefined;
}

/** Excel writes a carriage return as `_x000D_`. */
function unescaped(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

function damaged(): never {
  throw new Error('The workbook names a part that it does not have.');
}
