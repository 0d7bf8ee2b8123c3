import { listIdOf } from '../../links/class-result';

export const entriesOf = (...words) => words.map((word) => ({ word, hint: null }));

export const assignmentOf = (id, changes = {}) => ({
  id,
  createdAt: 1,
  savedAt: 1,
  name: 'Pets',
  classId: '7a',
  day: '2027-01-11',
  source: null,
  settings: {
    variant: 'word-list',
    lives: null,
    strictAccents: false,
    hintOnRequest: false,
    picture: 'snowman',
    language: 'en',
  },
  // Marks are in sorted order: cat, dog, mouse.
  entries: entriesOf('mouse', 'dog', 'cat'),
  earlier: [],
  ...changes,
});

export const classOf = (...roster) => ({ id: '7a', savedAt: 1, name: '7A', roster, matches: {} });

let runs = 0;

export const resultOf = (assignment, pupil, marks = [0, 0, 0], changes = {}) => ({
  id: `run${++runs}`,
  pupil,
  listId: listIdOf(assignment.entries),
  listName: assignment.name,
  marks,
  assignment: assignment.id,
  player: `player${runs}`,
  finishedAt: runs,
  ...changes,
});
