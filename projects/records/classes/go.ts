import * as v from 'valibot';
import { count } from '../fields';
import { defineStoredFormat } from '../format';
import { wrongAnswers, type Mark } from '../links/class-result';
import { cutTo, id, name, time } from '../links/sent-fields';

/** One pupil's result on one word in one go. */
export interface WordMark {
  /** As the list spelled it then. */
  word: string;
  mark: Mark;
  /** The first wrong whole answers. */
  wrote: readonly string[];
}

/** One pupil's run through an assignment. */
export interface Go {
  /** Unique in its assignment, and never used again. */
  id: string;
  classId: string;
  assignmentId: string;
  /** Null for a guest, and for a result code until it is known whose it is. */
  pupilId: string | null;
  /** Who made it, where that was not a pupil with a card. `key` is the same for one child. */
  sender: { key: string; name: string } | null;
  /** From 1, as the pupil's device or the server counted. */
  attempt: number;
  /** Only words that count have one. */
  marks: readonly WordMark[];
  /** How many words count for this go and have no mark yet. */
  left: number;
  isFinished: boolean;
  /** When its latest word was finished, in milliseconds since 1970. */
  playedAt: number;
  deletedAt: number | null;
}

export const goSchema = v.object({
  id,
  classId: id,
  assignmentId: id,
  pupilId: v.nullable(id),
  sender: v.nullable(v.object({ key: cutTo(400), name })),
  attempt: v.pipe(count, v.minValue(1)),
  marks: v.array(v.object({ word: cutTo(200), mark: v.nullable(count), wrote: wrongAnswers })),
  left: count,
  isFinished: v.boolean(),
  playedAt: time,
  deletedAt: v.nullable(time),
});

/** The one that got further. Whose it is stays as the teacher has said here. */
export function mergeGoes(ours: Go, theirs: Go): Go {
  const reach = ({ marks, isFinished }: Go) => 2 * marks.length + Number(isFinished);
  const { marks, left, isFinished, playedAt } = reach(theirs) > reach(ours) ? theirs : ours;
  return { ...ours, pupilId: ours.pupilId ?? theirs.pupilId, marks, left, isFinished, playedAt };
}

export const goFormat = defineStoredFormat<Go>({
  name: 'class-go',
  schema: goSchema,
  merge: mergeGoes,
  loses: () => false,
});
