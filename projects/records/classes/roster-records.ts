// Classes as browsers and backups hold them from before pupils had ids. They are only read:
// `upgradeClasses` in the classroom turns them into today's records.
import type { Entry } from 'guess-the-word/engine';
import * as v from 'valibot';
import { day } from '../fields';
import { defineStoredFormat, keepLater } from '../format';
import { classEntry, classSettings, type ClassSettings } from '../links/class-link';
import { withEditionsOf } from './assignment';

export interface RosterClass {
  id: string;
  savedAt: number;
  name: string;
  /** Two pupils with one name stand in it twice. */
  roster: readonly string[];
  /** A pupil is `NAME KEY#PLACE`, counted from 1 among namesakes. */
  matches: Readonly<Record<string, string | null>>;
}

export const rosterClassFormat = defineStoredFormat<RosterClass>({
  name: 'class',
  schema: v.object({
    id: v.string(),
    savedAt: v.number(),
    name: v.string(),
    roster: v.array(v.string()),
    matches: v.record(v.string(), v.nullable(v.string())),
  }),
  merge: keepLater,
});

export interface RosterAssignment {
  id: string;
  createdAt: number;
  savedAt: number;
  name: string;
  classId: string | null;
  day: string;
  source: { id: string; language: string } | null;
  settings: ClassSettings;
  entries: readonly Entry[];
  earlier: readonly (readonly string[])[];
}

export const rosterAssignmentFormat = defineStoredFormat<RosterAssignment>({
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
  merge: (ours, theirs) =>
    theirs.savedAt > ours.savedAt ? withEditionsOf(theirs, ours) : withEditionsOf(ours, theirs),
});
