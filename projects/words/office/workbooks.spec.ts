import { entriesOf, read, skippedOf, suggestedEntriesOf } from '../spec-helpers/read';
import { changedWorkbook, workbook, zipOf } from '../spec-helpers/workbook';

const cat = [['cat', 'meow']];

describe('.xlsx', () => {
  it.each([
    [20, 0.5, '12:00'],
    [9, 0.25, '25%'],
    [12, 0.75, '3/4'],
    [14, 46023, '2026-01-01'],
    [16, 46023, '1-Jan'],
    [0, 0.1 + 0.2, '0.3'],
    ['d mmmm yyyy', 46023, '1 January 2026'],
    ['[$€-2] #,##0.00', 1234.5, '€ 1,234.50'],
    ['0 &quot;km&quot;', 5, '5 km'],
    ['[broken', 5, '5'],
  ])('shows format %s of %d as %s', async (format, value, shown) => {
    const id = typeof format === 'number' ? format : 164;
    const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${format}"/></numFmts>
      <cellStyleXfs><xf numFmtId="3"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="${id}"/></cellXfs></styleSheet>`;
    const styled = (xml) =>
      xml
        .replace('r="B1"', '$& s="1"')
        .replace('</Rel', '<Relationship Id="s" Type="/styles" Target="/xl/styles.xml"/>$&');
    const file = changedWorkbook({ Sums: [['x', value]] }, styled, { 'xl/styles.xml': styles });
    expect(await entriesOf(file, { hintColumn: 2 })).toEqual([['x', shown]]);
  });

  it('is not troubled by a far cell', async () => {
    const far = '<row r="1048576"><c r="B1048576" s="1"/><c r="XFD1048576"><v>1</v></c></row>';
    expect(
      await entriesOf(
        changedWorkbook({ Pets: cat }, (xml) => xml.replace('</sheetData>', `${far}$&`)),
      ),
    ).toEqual(cat);
  });

  it('reads all the sheets', async () => {
    const book = workbook({
      Pets: [
        ['Hint', 'Word'],
        ['meow', 'cat'],
      ],
      Fruit: [['fig']],
    });
    expect(await entriesOf(book, { sheet: 'all' })).toEqual([...cat, 'fig']);
  });

  it('takes no hints from a hidden column', async () => {
    const hide = (xml) =>
      xml.replace('<sheetData>', '<cols><col min="2" max="2" hidden="1"/></cols>$&');
    expect(await entriesOf(changedWorkbook({ Pets: [['cat', 'ask Ana', 'meow']] }, hide))).toEqual(
      cat,
    );
  });

  it('counts a shared text each time that it is used', async () => {
    const strings = `<sst><si><t>${'a'.repeat(30_000)}</t></si></sst>`;
    const rows = '<row><c t="s"><v>0</v></c></row>'.repeat(2000);
    const file = changedWorkbook({ Pets: rows }, String, { 'xl/sharedStrings.xml': strings });
    expect((await read(file)).code).toBe('too-large');
  });
});

const cell = (text, more = '') =>
  `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
const row = (cells, more = '') => `<table:table-row ${more}>${cells}</table:table-row>`;
const ods = (tables) =>
  zipOf({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content><style:style style:name="ta2">
      <style:table-properties table:display="false"/></style:style>${tables}</office:document-content>`,
  });

describe('.ods', () => {
  it('gives cells as they are shown, without their comments', async () => {
    const gap = '<table:table-cell table:number-columns-repeated="2"/>';
    const note = '<office:annotation><text:p>ask Ana</text:p></office:annotation>';
    const rows = [
      row(
        `${gap}${cell('ice<text:s/><text:span>cream</text:span>')}${cell(`cold</text:p>${note}<text:p>&amp; sweet`)}`,
      ),
      row(gap, 'table:number-rows-repeated="3"'),
      row(
        gap + cell('quarter') + cell('25%', 'office:value="0.25"'),
        'table:number-rows-repeated="2"',
      ),
      row(
        '<table:table-cell table:number-columns-repeated="16384"/>',
        'table:number-rows-repeated="1048570"',
      ),
    ];
    const file = ods(`<table:table table:name="Food">${rows.join('')}</table:table>`);
    expect(await entriesOf(file)).toEqual([
      ['ice cream', 'cold & sweet'],
      ['quarter', '25%'],
    ]);
    expect(skippedOf(await read(file))).toEqual([[6, 'repeat']]);
  });
});

describe.each([
  [
    '.xlsx',
    (pets) =>
      changedWorkbook({ Marks: [['Ana']], Pets: pets.map((pet) => [pet]) }, (xml) =>
        xml.replace('name="Marks"', '$& state="hidden"'),
      ),
  ],
  [
    '.ods',
    (pets) =>
      ods(`<table:table table:name="Marks" table:style-name="ta2">${row(cell('Ana'))}</table:table>
        <table:table table:name="Pets">${pets.map((pet) => row(cell(pet)))}</table:table>`),
  ],
])('a hidden sheet of %s', (_, bookOf) => {
  it('is named, but neither read nor offered', async () => {
    const reading = await read(bookOf(['cat']));
    expect(reading).toMatchObject({
      notes: [expect.stringContaining('“Marks” is hidden')],
      suggestions: [],
      how: { sheet: 'Pets', hiddenSheets: ['Marks'] },
    });
    expect(JSON.stringify(reading)).not.toContain('Ana');
    expect(await entriesOf(bookOf(['cat']), { sheet: 'all' })).toEqual(['cat']);
    expect((await read(bookOf([]))).code).toBe('empty');
  });

  it('is read when chosen, with a warning', async () => {
    expect((await read(bookOf(['cat']), { sheet: 'Marks' })).notes[0]).toContain('hidden');
    expect(await suggestedEntriesOf(bookOf([]))).toEqual(['Ana']);
  });
});
