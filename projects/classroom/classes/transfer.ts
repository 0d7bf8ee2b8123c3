// A class as a file: out of one home and into another.
import {
  assignmentFormat,
  mergeGoes,
  schoolClassFormat,
  type Assignment,
  type ClassFile,
  type Importing,
  type SchoolClass,
} from 'guess-the-word/records';
import { newId } from '../codes';
import { LIMITS } from '../limits';
import type { ClassHome, ClassReply } from './home';
import { addClass, checkClassSize, noClassOf } from './pupils';
import {
  refuse,
  requireAssignment,
  requireClass,
  type ClassContext,
  type Handlers,
} from './tables';
import { checkRoomFor } from './work';

const NO_BACKUP: Importing = { name: '', results: [] };

export const transferHandlers: Handlers<'exportClass' | 'importPart'> = {
  async exportClass({ classId }, { tables }) {
    const schoolClass = await requireClass(tables, classId);
    const assignments: Assignment[] = [];
    for (const { id } of await tables.assignments(classId)) {
      assignments.push({ ...(await requireAssignment(tables, classId, id)), code: null });
    }
    const [goes, practice] = [await tables.goes(classId, {}), await tables.practice(classId)];
    return {
      file: {
        class: schoolClass,
        assignments,
        goes,
        ...(Object.keys(practice).length > 0 && { practice }),
      },
    };
  },

  async importPart({ file, into }, context) {
    const { tables } = context;
    const { id: classId, pupils } = await (into
      ? requireClass(tables, into)
      : takeClass(file.class, context));
    await checkRoomFor(file.assignments, classId, context);
    for (const sent of file.assignments) {
      const ours = await tables.getAssignment(classId, sent.id);
      const theirs = { ...sent, classId, code: ours?.code ?? null };
      await tables.putAssignment(ours ? assignmentFormat.merge(ours, theirs, NO_BACKUP) : theirs);
    }
    const known = new Set((await tables.assignments(classId)).map(({ id }) => id));
    for (const sent of file.goes) {
      const isOfPupil = sent.pupilId === null || pupils.some(({ id }) => id === sent.pupilId);
      if (!known.has(sent.assignmentId) || !isOfPupil) refuse('bad-class-file');
      const theirs = { ...sent, classId };
      const ours = await tables.getGo(theirs);
      const merged = ours ? mergeGoes(ours, theirs) : theirs;
      if (JSON.stringify(merged) !== JSON.stringify(ours)) await tables.putGo(merged);
    }
    for (const [pupilId, log] of Object.entries(file.practice ?? {})) {
      if (!pupils.some(({ id }) => id === pupilId)) refuse('bad-class-file');
      await tables.addPractice(classId, pupilId, log);
    }
    return { classId };
  },
};

/** Merges with the teacher's own class of that id. Beside another teacher's, it is a new one. */
async function takeClass(sent: SchoolClass, context: ClassContext): Promise<SchoolClass> {
  if (sent.isNoClass) return noClassOf(context);
  const ours = await context.tables.getClass(sent.id);
  const merged = {
    ...(ours ? schoolClassFormat.merge(ours, sent, NO_BACKUP) : sent),
    deletedAt: null,
  };
  checkClassSize(merged);
  if (ours) return context.tables.putClass(merged).then(() => merged);
  if (await addClass(merged, context)) return merged;
  const copy = { ...merged, id: newId() };
  await addClass(copy, context);
  return copy;
}

/** Sends a file in parts that each fit a message. If one fails, sending it again is safe. */
export async function importClass(
  home: Pick<ClassHome, 'request'>,
  file: ClassFile,
): Promise<ClassReply<'importPart'>> {
  let reply = await home.request('importPart', {
    file: { class: file.class, assignments: [], goes: [] },
  });
  const bare = { ...file.class, groups: [], pupils: [], matches: {} };
  const parts: Omit<ClassFile, 'class'>[] = [
    ...inParts(file.assignments).map((assignments) => ({ assignments, goes: [] })),
    ...inParts(file.goes).map((goes) => ({ assignments: [], goes })),
    ...Object.entries(file.practice ?? {}).flatMap(([pupilId, log]) =>
      inParts(Object.entries(log)).map((words) => ({
        assignments: [],
        goes: [],
        practice: { [pupilId]: Object.fromEntries(words) },
      })),
    ),
  ];
  for (const part of parts) {
    if (!reply.ok) break;
    reply = await home.request('importPart', {
      file: { class: bare, ...part },
      into: reply.classId,
    });
  }
  return reply;
}

/** Splits what is too much for one message, such as a year's scheme or a long paste of codes. */
export function inParts<Item>(items: readonly Item[]): Item[][] {
  const parts: Item[][] = [];
  let bytes = Infinity;
  for (const item of items) {
    const { length } = new TextEncoder().encode(JSON.stringify(item));
    if (bytes + length > LIMITS.messageBytes / 2) {
      parts.push([]);
      bytes = 0;
    }
    parts.at(-1)!.push(item);
    bytes += length;
  }
  return parts;
}
