import {
  assignmentFormat,
  assignmentIn,
  pupilRunFormat,
  readClassLink,
  rosterAssignmentFormat,
  saveFormat,
  type Assignment,
  type LearnDeck,
} from 'guess-the-word/records';
import type { RecordStore } from '../storage/record-store';

type Words = Pick<Assignment, 'id' | 'name' | 'settings' | 'entries'>;

export function assignmentDeck({ id, name, settings, entries }: Words): LearnDeck {
  return { kind: 'assignment', source: id, name, language: settings.language, entries };
}

/** Those set on this device, and those that the child has finished: others would be given away. */
export async function assignmentDecks(store: RecordStore, learnerId: string): Promise<LearnDeck[]> {
  const set = [...(await store.all(assignmentFormat)).values()].filter((one) => !one.deletedAt);
  const older = (await store.all(rosterAssignmentFormat)).values();
  const found = new Map<string, Words>([...older, ...set].map((one) => [one.id, one]));
  for (const run of (await store.all(pupilRunFormat, `${learnerId}/`)).values()) {
    const link = readClassLink(run.link);
    const save = await store.get(saveFormat, run.slot);
    if (!link.ok || !save?.game.match.over) continue;
    const assignment = assignmentIn(link.value);
    found.set(assignment.id, assignment);
  }
  return [...found.values()].map(assignmentDeck);
}
