import { emptyClass, HOMEWORK, newAssignment } from 'guess-the-word/classroom';
import { assignmentIn, type ClassFile } from 'guess-the-word/records';
import { LIST } from './school';

/** A class of 30 in which everyone has finished each assignment of ten words. */
export function classWithMarks(id: string, assignmentCount: number): ClassFile {
  const now = Date.now();
  const pupils = Array.from({ length: 30 }, (_, n) => ({
    id: `p${n}`,
    name: `Pupil ${n}`,
    groupId: null,
    schoolId: null,
    deletedAt: null,
  }));
  const schoolClass = { ...emptyClass(id, now), name: id, pupils };
  const told = assignmentIn({ ...LIST, entries: LIST.entries.slice(0, 10) });
  const assignments = Array.from({ length: assignmentCount }, (_, n) =>
    newAssignment(
      { ...HOMEWORK, ...told, id: `a${n}`, day: '2026-09-01', closesAt: now },
      schoolClass,
      now - n,
    ),
  );
  const goes = assignments.flatMap(({ id: assignmentId, entries }) =>
    pupils.map(({ id: pupilId }, n) => ({
      ...{ id: pupilId, classId: id, assignmentId, pupilId, sender: null, attempt: 1 },
      marks: entries.map(({ word }, at) => ({
        word,
        mark: (n + at) % 7 ? at % 3 : null,
        wrote: [],
      })),
      ...{ left: 0, isFinished: true, playedAt: now, deletedAt: null },
    })),
  );
  return { class: schoolClass, assignments, goes };
}
