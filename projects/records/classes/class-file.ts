import { mediaId } from '../fields';
import { learnLogSchema, type LearnLog } from '../learning/log';
import { mediaData } from '../media';
import * as v from 'valibot';
import { defineFormat } from '../format';
import { assignmentSchema, type Assignment } from './assignment';
import { goSchema, type Go } from './go';
import { schoolClassSchema, type SchoolClass } from './school-class';

/** A whole class, for another server or browser. It holds no card, phrase or join code. */
export interface ClassFile {
  class: SchoolClass;
  assignments: readonly Assignment[];
  goes: readonly Go[];
  /** By pupil. */
  practice?: Readonly<Record<string, LearnLog>>;
  /** The recordings and photos, by id. */
  media?: Readonly<Record<string, string>>;
}

export const classFileSchema = v.object({
  class: schoolClassSchema,
  assignments: v.array(assignmentSchema),
  goes: v.array(goSchema),
  practice: v.optional(v.record(v.string(), learnLogSchema)),
  media: v.optional(v.record(mediaId, mediaData)),
});

export const classFileFormat = defineFormat<ClassFile>('class-file', classFileSchema);
