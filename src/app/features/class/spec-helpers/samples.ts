import { listIdOf } from 'guess-the-word/records';

export const assignmentOf = (id, ...words) => ({
  id,
  name: id,
  day: '2027-01-11',
  createdAt: 1,
  settings: { language: 'en' },
  entries: words.map((word) => ({ word, hint: null })),
  earlier: [],
});

export const resultOf = (assignment, pupil, marks, changes = {}) => ({
  id: pupil.toLowerCase().replace(/\W/g, ''),
  player: pupil.toLowerCase().replace(/\W/g, ''),
  pupil,
  assignment: assignment.id,
  listId: listIdOf(assignment.entries),
  listName: assignment.name,
  marks,
  ...changes,
});
