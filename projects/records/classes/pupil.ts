import * as v from 'valibot';
import { count } from '../fields';
import { defineStoredFormat, keepLater } from '../format';

/** A child who plays on this device. */
export interface Pupil {
  id: string;
  name: string;
  /** When they were last chosen or renamed, in milliseconds since 1970. */
  savedAt: number;
}

export const pupilFormat = defineStoredFormat<Pupil>({
  name: 'pupil',
  schema: v.object({ id: v.string(), name: v.string(), savedAt: v.number() }),
  merge: keepLater,
});

/** One try of one child at one class link. The game itself is the save in `slot`. */
export interface PupilRun {
  pupilId: string;
  /** The link's `runKeyOf`, and the link as `writeClassLink` gave it. */
  key: string;
  link: string;
  /** From 1. */
  attempt: number;
  slot: string;
  /** Milliseconds since 1970. */
  openedAt: number;
  isHandedIn: boolean;
  /** Wrong whole answers, by the id of their round. */
  wrote: Readonly<Record<string, readonly string[]>>;
}

export const pupilRunFormat = defineStoredFormat<PupilRun>({
  name: 'pupil-run',
  schema: v.object({
    pupilId: v.string(),
    key: v.string(),
    link: v.string(),
    attempt: count,
    slot: v.string(),
    openedAt: v.number(),
    isHandedIn: v.boolean(),
    wrote: v.record(v.string(), v.array(v.string())),
  }),
  merge: mergePupilRuns,
});

export function mergePupilRuns(ours: PupilRun, theirs: PupilRun): PupilRun {
  const isHandedIn = ours.isHandedIn || theirs.isHandedIn;
  const hasAll = Object.keys(theirs.wrote).every((round) => round in ours.wrote);
  if (hasAll && isHandedIn === ours.isHandedIn) return ours;
  return { ...ours, isHandedIn, wrote: { ...theirs.wrote, ...ours.wrote } };
}
