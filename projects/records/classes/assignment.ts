import type { Entry } from 'guess-the-word/engine';
import * as v from 'valibot';
import { count, day } from '../fields';
import { defineStoredFormat } from '../format';
import {
  classEntries,
  classSettings,
  type ClassLink,
  type ClassSettings,
} from '../links/class-link';
import { listIdOf, listIdOfWords, markedWords } from '../links/class-result';
import { cutTo, id, language, name, time } from '../links/sent-fields';
import { withoutMedia } from '../media';

export const ACTIVITIES = ['play', 'practise', 'test'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export interface Friends {
  /** How many of the entries are played. */
  words: number;
  /** The code of the next game, once a player has asked for one. */
  rematch?: string;
}

/** A list, an activity, who it is for and when. All times are milliseconds since 1970. */
export interface Assignment {
  /** Unique in its class. Class links and result codes name it. */
  id: string;
  classId: string;
  name: string;
  /** Each pupil in their own time, or all together in a room. */
  mode: 'homework' | 'live';
  /** `play` where it is missing. The others need a server, and pupils with cards. */
  activity?: Activity;
  /** While a test is read out in the room: how many of its words have been. */
  readTo?: number | null;
  /** When a test's marks were given back. */
  givenBackAt?: number | null;
  /** In a room with no teacher, which goes on by itself. */
  friends?: Friends;
  settings: ClassSettings;
  /** Its own copy of the words. */
  entries: readonly Entry[];
  /** The `markedWords` that it had before, since result codes for those still count. */
  earlier: readonly (readonly string[])[];
  /** The list or pack that the words came from, and its language then. */
  source: { id: string; language: string } | null;
  /** The groups that the teacher chose, or null for the whole class. */
  groupIds: readonly string[] | null;
  /** Who that is. It follows the class only while the work is still to be done. */
  pupilIds: readonly string[];
  /** The teacher's date for it, by which the markbook is sorted. */
  day: string;
  /** Until then no pupil sees it. */
  opensAt: number | null;
  /** A room's is the time at which it ended. */
  closesAt: number | null;
  /** Live: the clock for each word. */
  seconds: number | null;
  /** Live: 0, or from 2 up. */
  teams: number;
  /** Shared by the assignments that were set together as a scheme. */
  scheme: { id: string; name: string } | null;
  /** On a server, its join code. */
  code: string | null;
  createdAt: number;
  savedAt: number;
  deletedAt: number | null;
}

export const assignmentSchema = v.object({
  id,
  classId: id,
  name,
  mode: v.picklist(['homework', 'live']),
  activity: v.optional(v.picklist(ACTIVITIES)),
  readTo: v.optional(v.nullable(count)),
  givenBackAt: v.optional(v.nullable(time)),
  friends: v.optional(v.object({ words: count, rematch: v.optional(name) })),
  settings: classSettings,
  entries: classEntries,
  earlier: v.array(v.array(cutTo(200))),
  source: v.nullable(v.object({ id: cutTo(200), language })),
  groupIds: v.nullable(v.array(id)),
  pupilIds: v.array(id),
  day,
  opensAt: v.nullable(time),
  closesAt: v.nullable(time),
  seconds: v.nullable(count),
  teams: count,
  scheme: v.nullable(v.object({ id, name })),
  code: v.nullable(name),
  createdAt: time,
  savedAt: time,
  deletedAt: v.nullable(time),
});

export const assignmentFormat = defineStoredFormat<Assignment>({
  name: 'class-assignment',
  schema: assignmentSchema,
  merge: (ours, theirs) =>
    theirs.savedAt > ours.savedAt ? withEditionsOf(theirs, ours) : withEditionsOf(ours, theirs),
  loses: () => false,
});

type Worded = Pick<Assignment, 'entries' | 'earlier'>;

/** Each set of words that result codes may be for, by its `listId`. */
export function editionsOf({ entries, earlier }: Worded): Map<string, readonly string[]> {
  return new Map([...earlier, markedWords(entries)].map((words) => [listIdOfWords(words), words]));
}

/** Makes an assignment take result codes for the other's words too. */
export function withEditionsOf<Own extends Worded>(assignment: Own, other: Worded): Own {
  const known = editionsOf(assignment);
  const unknown = [...editionsOf(other)].filter(([id]) => !known.has(id)).map(([, words]) => words);
  if (unknown.length === 0) return assignment;
  return { ...assignment, earlier: [...assignment.earlier, ...unknown] };
}

/** The link that holds an assignment's words, for a class with no server. */
export function linkOf(
  assignment: Pick<Assignment, 'id' | 'name' | 'day' | 'settings' | 'entries'>,
): ClassLink {
  const { id, name, day, settings, entries } = assignment;
  // Shared again unchanged, a link of version 1 must go on with the runs that pupils have begun.
  const named = id === listIdOf(entries) ? {} : { assignment: id, day };
  return { name, ...settings, entries: entries.map(withoutMedia), ...named };
}

/** What a link tells of its assignment. One of version 1 is named after its words. */
export function assignmentIn({ assignment, day, name, entries, ...settings }: ClassLink) {
  return { id: assignment ?? listIdOf(entries), day, name, settings, entries };
}
