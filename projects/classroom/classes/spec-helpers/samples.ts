import { listIdOf } from 'guess-the-word/records';
import { goesIn, markbookOf } from '../markbook';
import { HOMEWORK } from '../work';

export const entriesOf = (words) => words.split(' ').map((word) => ({ word, hint: null }));

const SETTINGS = {
  variant: 'word-list',
  lives: null,
  strictAccents: false,
  hintOnRequest: false,
  picture: 'snowman',
  language: 'en',
};

/** A result's marks are in sorted order: cat, dog, hen, pig. */
export const workOf = (id, changes = {}) => ({
  ...HOMEWORK,
  id,
  name: id,
  day: '2027-01-11',
  settings: SETTINGS,
  entries: entriesOf('pig dog hen cat'),
  ...changes,
});

export const pupilOf = (id, name, group = null) => ({ id, name, group, schoolId: null });

let runs = 0;

export const resultOf = (work, pupil, marks, changes = {}) => ({
  id: `run${++runs}`,
  pupil,
  listId: listIdOf(work.entries),
  listName: work.name,
  marks,
  assignment: work.id,
  player: `player${runs}`,
  finishedAt: runs,
  ...changes,
});

/** A markbook in short: each pupil's cells as `3/4`, `1/4 started`, `missing` or `-`. */
export function inShort({ rows }) {
  const textOf = ({ number, right, of, state }) =>
    `${number > 1 ? `go ${number} ` : ''}${right}/${of}${state === 'started' ? ' started' : ''}`;
  const cellOf = (cell) =>
    cell ? [...(cell.go ? [] : ['missing']), ...goesIn(cell).map(textOf)].join(', ') : '-';
  return Object.fromEntries(rows.map(({ name, cells }) => [name, cells.map(cellOf)]));
}

export async function markbookIn(home, classId, now = Date.now()) {
  const { class: schoolClass, assignments } = await home.request('class', { classId });
  const { goes } = await home.request('scores', { classId });
  return markbookOf(schoolClass, assignments, goes, now);
}
