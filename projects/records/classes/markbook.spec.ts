import { classResultOf } from '../links/class-result';
import { linkOf, mergeAssignments, reworded } from './assignment';
import { firstOf, markbookOf, shareOf } from './markbook';
import { assignmentOf, classOf, entriesOf, resultOf } from './spec-helpers/samples';
import { hardestWords } from './word-marks';

const [week1, week2] = [assignmentOf('one'), assignmentOf('two', { day: '2027-01-18' })];
const grid = ({ pupils }) =>
  pupils.map(({ name, tries }) => [
    name,
    ...tries.map((some) => some.map(({ number, guessed }) => `${number}:${guessed}`).join(' ')),
  ]);

test('one list set twice keeps its results apart, and shows who is missing', () => {
  const book = markbookOf(
    classOf('Ana', 'Ben'),
    [week2, week1],
    [
      resultOf(week1, 'ana', [null, 0, 0]),
      resultOf(week1, 'Ana'),
      resultOf(week2, 'Ben', [0, 0, 0], { attempt: 2 }),
      resultOf(week2, 'Zed'),
      resultOf(assignmentOf('other'), 'Ben'),
      resultOf(week1, 'Ben', [0]),
    ],
  );
  expect(grid(book)).toEqual([
    ['Ana', '1:2 2:3', ''],
    ['Ben', '', '2:3'],
  ]);
  expect(book.unmatched).toMatchObject([{ result: { pupil: 'Zed' } }]);
  expect(shareOf(firstOf(book.pupils[0].tries))).toBeCloseTo(2 / 3);
});

test('with no roster, two children with one name are told from one who played twice', () => {
  const results = ['a', 'b', 'a'].map((player) => resultOf(week1, 'Sam', [0, 0, 0], { player }));
  expect(grid(markbookOf(undefined, [week1], results))).toEqual([
    ['Sam (1)', '1:3 2:3'],
    ['Sam (2)', '1:3'],
  ]);
});

test('results of version 1 go by name from week to week, and stay two within one', () => {
  const results = [week1, week1, week2].map((week) =>
    resultOf(week, 'Sam', [0, 0, 0], { player: undefined }),
  );
  expect(grid(markbookOf(undefined, [week1, week2], results))).toEqual([
    ['Sam (1)', '1:3', '1:3'],
    ['Sam (2)', '1:3', ''],
  ]);
});

test('a changed word hides no result, here or after a merge with an older copy', () => {
  const edited = { ...reworded(week1, entriesOf('ant', 'cat', 'dog')), savedAt: 2 };
  const results = [resultOf(week1, 'Ana', [null, 0, 0]), resultOf(edited, 'Ben', [0, null, 0])];
  for (const assignment of [edited, mergeAssignments(week1, { ...edited, earlier: [] })]) {
    const { pupils } = markbookOf(undefined, [assignment], results);
    const tries = pupils.flatMap(({ tries }) => firstOf(tries));
    expect(hardestWords(tries)).toMatchObject([{ entry: { word: 'cat' }, missed: 2, played: 2 }]);
  }
});

test('a word that the game left out was not missed', () => {
  const finished = ['dog', 'mouse'].map((answer) => ({
    id: answer,
    answer,
    won: true,
    mistakes: 0,
  }));
  const result = classResultOf(linkOf(week1), finished, 'Ana');
  const tries = firstOf(markbookOf(undefined, [week1], [result]).pupils[0].tries);
  expect([shareOf(tries), hardestWords(tries)]).toEqual([1, []]);
});

test('words that were missed come before words that cost mistakes, with what was written', () => {
  const { pupils } = markbookOf(
    undefined,
    [week1],
    [
      resultOf(week1, 'Ana', [0, 5, null], { wrote: [[], [], ['mous', 'Mowse', 'mous']] }),
      resultOf(week1, 'Ben', [0, 1, 1], { wrote: [[], [], ['mowse']] }),
    ],
  );
  const misspellings = [
    { text: 'mowse', count: 2 },
    { text: 'mous', count: 1 },
  ];
  expect(hardestWords(pupils.flatMap(({ tries }) => firstOf(tries)))).toMatchObject([
    { entry: { word: 'mouse' }, missed: 1, misspellings },
    { entry: { word: 'dog' }, missed: 0, mistakes: 6 },
  ]);
});
