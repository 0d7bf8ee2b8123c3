import * as v from 'valibot';
import { defineStoredFormat } from '../format';

export interface SchoolClass {
  id: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  name: string;
  /** Two pupils with one name stand in it twice. */
  roster: readonly string[];
  /** What the teacher has decided: the id of a pupil, or null for "not that one". See `matching.ts`. */
  matches: Readonly<Record<string, string | null>>;
}

export const schoolClassFormat = defineStoredFormat<SchoolClass>({
  name: 'class',
  schema: v.object({
    id: v.string(),
    savedAt: v.number(),
    name: v.string(),
    roster: v.array(v.string()),
    matches: v.record(v.string(), v.nullable(v.string())),
  }),
  merge: mergeClasses,
});

/** The later name and roster, with the matches of both. */
export function mergeClasses(ours: SchoolClass, theirs: SchoolClass): SchoolClass {
  const [earlier, later] = theirs.savedAt > ours.savedAt ? [ours, theirs] : [theirs, ours];
  if (Object.keys(earlier.matches).every((key) => key in later.matches)) return later;
  return { ...later, matches: { ...earlier.matches, ...later.matches } };
}

/** Makes an edit from `seen` to `edited` on the roster as it is now, which another tab may have changed. */
export function editRoster(
  now: readonly string[],
  seen: readonly string[],
  edited: readonly string[],
): string[] {
  const addedElsewhere = without(without(now, seen), without(edited, seen));
  return [...without(edited, without(seen, now)), ...addedElsewhere];
}

/** Each of `gone` takes out one of `names`. */
function without(names: readonly string[], gone: readonly string[]): string[] {
  const left = [...names];
  for (const name of gone) if (left.includes(name)) left.splice(left.lastIndexOf(name), 1);
  return left;
}
