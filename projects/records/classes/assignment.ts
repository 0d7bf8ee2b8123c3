import { dayOf, type Entry } from 'guess-the-word/engine';
import * as v from 'valibot';
import { day } from '../fields';
import { defineStoredFormat } from '../format';
import { classEntry, classSettings, type ClassLink, type ClassSettings } from '../links/class-link';
import { listIdOf, listIdOfWords, markedWords, type ClassResult } from '../links/class-result';

/** A list, its settings, a class and a date. It has its own copy of the words. */
export interface Assignment {
  id: string;
  /** Milliseconds since 1970. */
  createdAt: number;
  savedAt: number;
  name: string;
  classId: string | null;
  day: string;
  /** The list or pack that the words came from, and its language then. */
  source: { id: string; language: string } | null;
  settings: ClassSettings;
  entries: readonly Entry[];
  /** The `markedWords` that it had before, since results for those still count. */
  earlier: readonly (readonly string[])[];
}

export const assignmentFormat = defineStoredFormat<Assignment>({
  name: 'assignment',
  schema: v.object({
    id: v.string(),
    createdAt: v.number(),
    savedAt: v.number(),
    name: v.string(),
    classId: v.nullable(v.string()),
    day,
    source: v.nullable(v.object({ id: v.string(), language: v.string() })),
    settings: classSettings,
    entries: v.pipe(v.array(classEntry), v.nonEmpty()),
    earlier: v.array(v.array(v.string())),
  }),
  merge: mergeAssignments,
});

/** A link or a result of version 1 belongs to the assignment that is named after its words. */
export function assignmentIdOf({ assignment, listId }: ClassResult): string {
  return assignment ?? listId;
}

export function linkOf({ id, name, day, settings, entries }: Assignment): ClassLink {
  // Shared again unchanged, a link of version 1 must go on with the runs that pupils have begun.
  const named = id === listIdOf(entries) ? {} : { assignment: id, day };
  return { name, ...settings, entries, ...named };
}

/** What a link tells of its assignment. Any fuller record of it counts as later. */
export function assignmentIn(link: ClassLink, seenAt: number): Assignment {
  const { assignment, day, name, entries, ...settings } = link;
  return {
    id: assignment ?? listIdOf(entries),
    createdAt: seenAt,
    savedAt: 0,
    name,
    classId: null,
    day: day ?? dayOf(new Date(seenAt)),
    source: null,
    settings,
    entries,
    earlier: [],
  };
}

/** Each set of words that results may be for, by its `listId`. */
export function editionsOf({ entries, earlier }: Assignment): Map<string, readonly string[]> {
  return new Map([...earlier, markedWords(entries)].map((words) => [listIdOfWords(words), words]));
}

export function reworded(assignment: Assignment, entries: readonly Entry[]): Assignment {
  return knowing({ ...assignment, entries }, assignment);
}

/** The later one, which also takes results for the other's words. */
export function mergeAssignments(ours: Assignment, theirs: Assignment): Assignment {
  return theirs.savedAt > ours.savedAt ? knowing(theirs, ours) : knowing(ours, theirs);
}

function knowing(assignment: Assignment, other: Assignment): Assignment {
  const known = editionsOf(assignment);
  const unknown = [...editionsOf(other)].filter(([id]) => !known.has(id)).map(([, words]) => words);
  if (unknown.length === 0) return assignment;
  return { ...assignment, earlier: [...assignment.earlier, ...unknown] };
}
