import {
  assignmentFormat,
  assignmentIn,
  pupilRunFormat,
  readClassLink,
  saveFormat,
  type Assignment,
  type LearnDeck,
} from 'guess-the-word/records';
import type { RecordStore } from '../storage/record-store';

export function assignmentDeck({ id, name, settings, entries }: Assignment): LearnDeck {
  return { kind: 'assignment', source: id, name, language: settings.language, entries };
}

/** Those set on this device, and those that the child has finished: others would be given away. */
export async function assignmentDecks(store: RecordStore, learnerId: string): Promise<LearnDeck[]> {
  const found = new Map(await store.all(assignmentFormat));
  for (const run of (await store.all(pupilRunFormat, `${learnerId}/`)).values()) {
    const link = readClassLink(run.link);
    const save = await store.get(saveFormat, run.slot);
    if (!link.ok || !save?.game.match.over) continue;
    const assignment = assignmentIn(link.value, run.openedAt);
    found.set(assignment.id, assignment);
  }
  return [...found.values()].map(assignmentDeck);
}
