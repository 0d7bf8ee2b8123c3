import { strFromU8, unzipSync } from 'fflate';
import {
  emptyClass,
  markbookOf,
  newAssignment,
  summarizeAssignment,
  summarizeGo,
} from 'guess-the-word/classroom';
import { inEnglish } from 'guess-the-word/engine';
import { entriesOf, workOf } from '../../../../../projects/classroom/classes/spec-helpers/samples';
import { assignmentRows, markbookRows } from './sheets';
import { WordMarks } from './word-marks';
import { writeWorkbook } from './write-workbook';

const groups = [{ id: 'red', name: 'Red' }];
const pupils = ['Ana', 'Ben', 'Cem', 'Dee'].map((name) => ({
  id: name,
  name,
  groupId: name === 'Ana' ? 'red' : null,
  schoolId: null,
  deletedAt: null,
}));
const sevenA = { ...emptyClass('7a', 0), groups, pupils };
// The third word was added after Ana had finished.
const pets = newAssignment(workOf('pets', { entries: entriesOf('dog =sum owl') }), sevenA, 0);
const goOf = (pupilId, marks, changes = {}) => ({
  id: `${pupilId}${changes.attempt}`,
  assignmentId: 'pets',
  pupilId,
  sender: null,
  attempt: 1,
  marks: marks.map(([word, mark, ...wrote]) => ({ word, mark, wrote })),
  left: 0,
  isFinished: true,
  playedAt: 0,
  deletedAt: null,
  ...changes,
});
const goes = [
  goOf('Ana', [
    ['=sum', null, 'sun'],
    ['dog', 2, 'dig', 'dug'],
  ]),
  goOf(
    'Ana',
    [
      ['dog', 0],
      ['=sum', 0],
      ['owl', 0],
    ],
    { attempt: 2 },
  ),
  goOf('Ben', [['dog', 0]], { left: 2, isFinished: false }),
  goOf(
    'Dee',
    [
      ['dog', 0],
      ['=sum', 0],
      ['owl', 1],
    ],
    { attempt: 2 },
  ),
  goOf(null, [['dog', null]], { sender: { key: 'zed', name: 'Zed' } }),
];
const book = markbookOf(sevenA, [summarizeAssignment(pets)], goes.map(summarizeGo), 1);
const source = { book, groups, say: inEnglish, countsTries: () => false };
const _ = null;

test('each pupil has their own "out of", and score cells hold numbers alone', () => {
  const titles = ['Right', 'Out of', 'State', 'Last further go, right', 'Last further go, out of'];
  expect(markbookRows(source)).toEqual([
    ['Pupil', 'Group', ...titles.map((title) => `pets (2027-01-11): ${title}`), 'Average %'],
    ['Ana', 'Red', 1, 2, 'finished', 3, 3, 50],
    ['Ben', _, 1, 3, 'started', _, _, _],
    ['Cem', _, _, _, 'missing', _, _, _],
    ['Dee', _, _, _, 'missing', 3, 3, _],
    ['Zed (not matched)', _, 0, 1, 'finished', _, _, _],
  ]);
});

test('where a word has several tries, right first time has its own column', () => {
  const [titles, ana] = markbookRows({ ...source, countsTries: () => true });
  expect([titles[4], ana.slice(2, 5)]).toEqual(['pets (2027-01-11): Right first time', [1, 2, 0]]);
});

test('an assignment has a row for each go, in the order of the list', () => {
  expect(assignmentRows(source, 0, new WordMarks({ assignments: [pets], goes }))).toEqual([
    ['Pupil', 'Group', 'Go', 'State', 'Right', 'Out of', 'dog', '=sum', 'owl', 'Wrong answers'],
    ['Ana', 'Red', 1, 'finished', 1, 2, 2, 'missed', _, 'dig | dug | sun'],
    ['Ana', 'Red', 2, 'finished', 3, 3, 0, 0, 0, _],
    ['Ben', _, 1, 'started', 1, 3, 0, _, _, _],
    ['Cem', _, _, 'missing', _, _, _, _, _, _],
    ['Dee', _, _, 'missing', _, _, _, _, _, _],
    ['Dee', _, 2, 'finished', 3, 3, 0, 0, 1, _],
    ['Zed (not matched)', _, 1, 'finished', 0, 1, 'missed', _, _, _],
  ]);
});

test('a word that is played while the teacher watches needs no request, but a gap does', () => {
  const marks = new WordMarks({ assignments: [pets], goes });
  const latest = { word: 'owl', mark: 1, wrote: [] };
  const viewAfter = (played) => ({
    assignments: book.assignments,
    goes: [{ ...summarizeGo(goes[2]), played, right: summarizeGo(goes[2]).right + 1, latest }],
  });
  expect(marks.following(viewAfter(2), {}).of(goes[2])).toEqual([...goes[2].marks, latest]);
  expect(marks.following(viewAfter(3), {})).toBeNull();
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
