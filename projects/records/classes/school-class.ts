import * as v from 'valibot';
import { defineStoredFormat } from '../format';
import { id, name, time } from '../links/sent-fields';

export interface Group {
  id: string;
  name: string;
}

export const SUPPORTS = [
  'readerTypeface',
  'wideSpacing',
  'tint',
  'moreTime',
  'moreLives',
  'young',
] as const;
/** What a teacher sets so that a child can take part. */
export type Support = (typeof SUPPORTS)[number];

/** Marks hang on the id, which is never used again. The name is for people. */
export interface ClassPupil {
  id: string;
  name: string;
  groupId: string | null;
  /** The school's own ID. */
  schoolId: string | null;
  supports?: readonly Support[];
  /** Set while they can be brought back. */
  deletedAt: number | null;
}

/** All times are milliseconds since 1970. */
export interface SchoolClass {
  id: string;
  name: string;
  /** Holds a teacher's work that was set for no class. It has no name and no pupils. */
  isNoClass: boolean;
  groups: readonly Group[];
  pupils: readonly ClassPupil[];
  /** Whose result codes the teacher has said are whose: a pupil's id, or null for "nobody's". */
  matches: Readonly<Record<string, string | null>>;
  savedAt: number;
  /** When it was last saved to a file. */
  downloadedAt: number | null;
  deletedAt: number | null;
}

export const schoolClassSchema = v.object({
  id,
  name,
  isNoClass: v.boolean(),
  groups: v.array(v.object({ id, name })),
  pupils: v.array(
    v.object({
      id,
      name,
      groupId: v.nullable(id),
      schoolId: v.nullable(name),
      supports: v.optional(v.array(v.picklist(SUPPORTS))),
      deletedAt: v.nullable(time),
    }),
  ),
  matches: v.record(v.string(), v.nullable(id)),
  savedAt: time,
  downloadedAt: v.nullable(time),
  deletedAt: v.nullable(time),
});

export const schoolClassFormat = defineStoredFormat<SchoolClass>({
  name: 'school-class',
  schema: schoolClassSchema,
  /** The later one, with the pupils, groups and matches that only the other has. */
  merge(ours, theirs) {
    const [earlier, later] = theirs.savedAt > ours.savedAt ? [ours, theirs] : [theirs, ours];
    return {
      ...later,
      groups: withMissing(later.groups, earlier.groups),
      pupils: withMissing(later.pupils, earlier.pupils),
      matches: { ...earlier.matches, ...later.matches },
    };
  },
  loses: () => false,
});

function withMissing<Item extends { id: string }>(items: readonly Item[], more: readonly Item[]) {
  const known = new Set(items.map(({ id }) => id));
  return [...items, ...more.filter(({ id }) => !known.has(id))];
}
