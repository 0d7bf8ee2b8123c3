import { entriesOf, read, sectionsOf, skippedOf } from '../spec-helpers/read';
import { zipOf } from '../spec-helpers/workbook';

const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
const line = (text, style = '') => `<w:p><w:pPr>${style}</w:pPr>${run(text)}</w:p>`;
const heading = (text) => line(text, '<w:pStyle w:val="Titre1"/>');
const item = (text) => line(text, '<w:numPr><w:numId w:val="1"/></w:numPr>');
const row = (cells) => `<w:tr>${cells.map((cell) => `<w:tc>${line(cell)}</w:tc>`).join('')}</w:tr>`;
const table = (...rows) => `<w:tbl>${rows.map(row).join('')}</w:tbl>`;
const docx = (...blocks) =>
  zipOf({
    'word/document.xml': `<w:document><w:body>${blocks.join('')}</w:body></w:document>`,
    'word/styles.xml':
      '<w:styles><w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style></w:styles>',
  });

const pets = [
  ['cat', 'meow'],
  ['dog', 'woof'],
];

it.each(
  Object.entries({
    'a table': [line('Pets'), table(...pets), line('Learn these by Monday.')],
    'tables under headings': [
      table(['Name:', 'Date: ____']),
      ...pets.flatMap(([word, hint]) => [heading('Week'), table(['Hint', 'Word'], [hint, word])]),
    ],
    bullets: [line('Pets'), item('cat – meow'), item('dog – woof'), line('Learn these, please.')],
    'plain lines': [heading('Pets'), line('cat: meow'), line(''), line('dog: woof')],
    'tabs and line breaks': [
      `<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>cat</w:t><w:tab/>
      <w:t>meow</w:t><w:br/><w:t>dog</w:t><w:tab/><w:t>woof</w:t></w:r></w:p>`,
    ],
    'tracked changes and hidden text': [
      `<w:p>${run('c')}<w:del><w:r><w:delText>o</w:delText></w:r></w:del><w:ins>${run('at')}</w:ins>
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>ask Ana</w:t></w:r>${run('=meow')}</w:p>`,
      line('dog=woof'),
    ],
  }),
)('reads a document with %s', async (_, blocks) => {
  expect(await entriesOf(docx(...blocks))).toEqual(pets);
});

it('reports what it leaves out, by paragraph and row', async () => {
  const reading = await read(docx(heading('Pets'), table(['Word', 'Hint'], ...pets), line('Bye!')));
  expect(reading.how.format).toBe('docx');
  expect(skippedOf(reading)).toEqual([
    [1, 'section'],
    [2, 'header'],
    [5, 'outside'],
  ]);
});

it('takes the line under each item as its hint', async () => {
  const file = docx(line('Pets'), item('cat'), line('I purr.'), item('dog'), line('I bark.'));
  expect(await entriesOf(file)).toEqual([
    ['cat', 'I purr.'],
    ['dog', 'I bark.'],
  ]);
});

it('keeps a list of words beside a few numbered instructions', async () => {
  const words = ['cat', 'dog', 'ant'];
  const file = docx(item('Read them.'), item('Write them.'), ...words.map((word) => line(word)));
  expect(await entriesOf(file)).toEqual(words);
});

it('refuses an empty or a damaged document', async () => {
  expect((await read(docx(line('')))).code).toBe('empty');
  expect((await read(docx('<w:p>'))).message).toContain('document is damaged');
});

it('takes headings for sections, also between tables', async () => {
  const [cat, dog] = pets;
  const expected = { Indoors: ['cat'], Outdoors: ['dog'] };
  const [first, second] = [heading('Indoors'), heading('Outdoors')];
  expect(await sectionsOf(docx(first, item('cat'), second, item('dog')))).toEqual(expected);
  expect(await sectionsOf(docx(first, table(cat), second, table(dog)))).toEqual(expected);
});

it('reads a scheme whose cells each hold a week', async () => {
  const cell = (...words) => `<w:tc>${words.map((word) => line(word)).join('')}</w:tc>`;
  const words = `<w:tr>${cell('cat', 'dog')}${cell('cow', 'hen')}</w:tr>`;
  expect(await sectionsOf(docx(`<w:tbl>${row(['Week 1', 'Week 2'])}${words}</w:tbl>`))).toEqual({
    'Week 1': ['cat', 'dog'],
    'Week 2': ['cow', 'hen'],
  });
});
