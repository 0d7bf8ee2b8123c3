import { strFromU8, unzipSync } from 'fflate';
import { inEnglish } from 'guess-the-word/engine';
import { markbookOf } from 'guess-the-word/records';
import { assignmentOf, resultOf } from '../spec-helpers/samples';
import { assignmentRows, markbookRows } from './sheets';
import { writeWorkbook } from './write-workbook';

// Marks are in sorted order: =sum, dog.
const pets = assignmentOf('pets', 'dog', '=sum');
const book = markbookOf(
  { roster: ['Ana', 'Ben'], matches: {} },
  [pets],
  [
    resultOf(pets, 'Ana', [null, 2], { wrote: [['sun'], ['dig', 'dug']] }),
    resultOf(pets, 'Ana', [0, 0], { id: 'again', attempt: 2 }),
    resultOf(pets, 'Zed', [null, null]),
  ],
);

test('the markbook has numbers only, with who is missing and who is not matched', () => {
  expect(markbookRows(book, inEnglish)).toEqual([
    ['Pupil', 'pets (2027-01-11, out of 2)', 'pets (2027-01-11, last further try)', 'Average %'],
    ['Ana', 1, 2, 50],
    ['Ben', 'missing', null, null],
    ['Zed (not matched)', 0, null, 0],
  ]);
});

test('an assignment has a row for each try, in the order of the list', () => {
  expect(assignmentRows(book, 0, inEnglish)).toEqual([
    ['Pupil', 'Try', 'Guessed (of 2)', 'dog', '=sum', 'Wrong answers'],
    ['Ana', 1, 1, 2, 'missed', 'dig | dug | sun'],
    ['Ana', 2, 2, 0, 0, null],
    ['Ben', null, 'missing', null, null, null],
    ['Zed (not matched)', 1, 0, 'missed', 'missed', null],
  ]);
});

test('a workbook is well-formed, with texts as texts and tabs that Excel accepts', () => {
  const rows = [['=1+1', '</t><f>A1</f> & "\u0007', ...Array(25).fill(null), 7]];
  const name = `It's [a/b]: ${'😀'.repeat(20)}`;
  const files = unzipSync(writeWorkbook([name, name].map((name) => ({ name, rows }))));
  const parse = (path) => new DOMParser().parseFromString(strFromU8(files[path]), 'text/xml');
  for (const path in files) expect(parse(path).querySelector('parsererror, f')).toBeNull();

  const cells = [...parse('xl/worksheets/sheet2.xml').querySelectorAll('c')];
  expect(cells.map((c) => [c.getAttribute('r'), c.getAttribute('t'), c.textContent])).toEqual([
    ['A1', 'inlineStr', '=1+1'],
    ['B1', 'inlineStr', '</t><f>A1</f> & "'],
    ['AB1', null, '7'],
  ]);
  const tabs = [...parse('xl/workbook.xml').querySelectorAll('sheet')];
  expect(tabs.map((tab) => tab.getAttribute('name'))).toEqual(
    [1, 2].map((place) => `${place} It s  a b   ${'😀'.repeat(8)}`),
  );
});
