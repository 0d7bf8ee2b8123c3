import { isPresent, knownPupils, newId, type PupilDetails } from 'guess-the-word/classroom';
import type { ClassPupil, SchoolClass } from 'guess-the-word/records';
import type { RegisterPupil } from 'guess-the-word/words';

export type Members = Pick<SchoolClass, 'pupils' | 'groups'>;

export interface RegisterRow {
  details: PupilDetails;
  /** `back` is for a pupil who was removed, and still has their marks. */
  standing: 'new' | 'known' | 'changed' | 'back';
}

export function detailsOf({ groups }: Members, pupil: ClassPupil): PupilDetails {
  const { id, name, groupId, schoolId } = pupil;
  return { id, name, group: groups.find((one) => one.id === groupId)?.name ?? null, schoolId };
}

/** What a register does to a class. What it does not say of a pupil stays as it is. */
export function registerRows(members: Members, read: readonly RegisterPupil[]): RegisterRow[] {
  const present = knownPupils(members.pupils, read);
  const removed = members.pupils
    .filter((pupil) => !isPresent(pupil))
    .map((pupil) => ({ ...pupil, deletedAt: null }));
  const returning = knownPupils(
    removed,
    read.filter((_, at) => !present[at]),
  );
  return read.map((row, at) => {
    const pupil = present[at] ?? returning.shift();
    if (!pupil) return { details: { id: newId(), ...row }, standing: 'new' };
    const before = detailsOf(members, pupil);
    const group = row.group ?? before.group;
    const details = { ...before, name: row.name, group, schoolId: row.schoolId ?? before.schoolId };
    const isSame =
      details.name === before.name &&
      details.schoolId === before.schoolId &&
      group?.toLowerCase() === before.group?.toLowerCase();
    return { details, standing: !present[at] ? 'back' : isSame ? 'known' : 'changed' };
  });
}
