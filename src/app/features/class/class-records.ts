// What the teacher's store does inside one transaction.
import {
  assignmentFormat,
  assignmentIdOf,
  assignmentIn,
  classResultFormat,
  readClassLink,
  sharedListFormat,
  type Assignment,
  type ClassResult,
  type SharedList,
} from 'guess-the-word/records';
import type { Records } from '../../core/storage/records';
import type { Place } from '../../core/storage/trash';

export const HANDED_IN = 'handed-in/';

export function nameOfResult(result: ClassResult): string {
  return `${HANDED_IN}${assignmentIdOf(result)}/${result.id}`;
}

/** A link that the first release kept is an assignment as it stands, until that is changed. */
export function fromSharedList(shared: SharedList | undefined): Assignment | undefined {
  const read = shared && readClassLink(shared.link);
  return read?.ok ? assignmentIn(read.value, shared!.savedAt) : undefined;
}

export async function getAssignment(records: Records, id: string) {
  const stored = await records.get(assignmentFormat, id);
  return stored ?? fromSharedList(await records.get(sharedListFormat, id));
}

/** Its results go with it, or pupils' names would stay where nobody sees them. */
export async function placesOfAssignment(records: Records, id: string): Promise<Place[]> {
  const results = await records.all(classResultFormat, `${HANDED_IN}${id}/`);
  return [
    [assignmentFormat, id],
    [sharedListFormat, id],
    ...Array.from(results.keys(), (name): Place => [classResultFormat, name]),
  ];
}

/** Later than the last change, even if the clock has gone back. */
export function stamped<Value extends { savedAt: number }>(value: Value): Value {
  return { ...value, savedAt: Math.max(Date.now(), value.savedAt + 1) };
}
