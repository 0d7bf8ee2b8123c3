// Answers a teacher's requests, the same way in both homes.
import type { Assignment } from 'guess-the-word/records';
import * as v from 'valibot';
import { problem } from '../problem';
import type { ClassReply, ClassRequestName } from './home';
import { pupilHandlers } from './pupils';
import { removalHandlers } from './removal';
import { CLASS_REQUESTS } from './requests';
import { resultHandlers } from './results';
import { byDate } from './schedule';
import { testHandlers } from './spelling-test';
import {
  Refused,
  requireAssignment,
  requireClass,
  type ClassContext,
  type Handlers,
} from './tables';
import { transferHandlers } from './transfer';
import { workHandlers } from './work';

const readHandlers: Handlers<'classes' | 'class' | 'assignment' | 'scores' | 'marks' | 'practice'> =
  {
    async classes(_, { tables }) {
      const classes = [];
      for (const one of await tables.classes()) {
        classes.push({ ...one, keptUntil: await tables.keptUntil(one.id) });
      }
      const { compare } = new Intl.Collator(undefined, { numeric: true });
      return { classes: classes.sort((one, other) => compare(one.name, other.name)) };
    },

    class: async ({ classId }, { tables }) => ({
      class: await requireClass(tables, classId),
      keptUntil: await tables.keptUntil(classId),
      assignments: (await tables.assignments(classId)).sort(byDate),
    }),

    async assignment({ classId, id }, { tables }) {
      await requireClass(tables, classId);
      return { assignment: await requireAssignment(tables, classId, id) };
    },

    async scores({ classId, ...filter }, { tables }) {
      await requireClass(tables, classId);
      return { goes: await tables.goSummaries(classId, filter) };
    },

    async practice({ classId }, { tables }) {
      await requireClass(tables, classId);
      return { logs: await tables.practice(classId) };
    },

    async marks({ classId, ...filter }, { tables }) {
      await requireClass(tables, classId);
      const goes = await tables.goes(classId, filter);
      const assignments: Assignment[] = [];
      for (const id of new Set(filter.assignmentIds ?? goes.map((go) => go.assignmentId))) {
        assignments.push(await requireAssignment(tables, classId, id));
      }
      return { assignments, goes };
    },
  };

const handlers: Handlers<ClassRequestName> = {
  ...readHandlers,
  ...pupilHandlers,
  ...workHandlers,
  ...testHandlers,
  ...resultHandlers,
  ...removalHandlers,
  ...transferHandlers,
};

export const isClassRequest = (name: unknown): name is ClassRequestName =>
  typeof name === 'string' && Object.hasOwn(handlers, name);

export const changesNothing = (name: ClassRequestName) =>
  name in readHandlers || name === 'exportClass';

/** Runs the work in one transaction, and keeps nothing of it if it throws. */
export type Transact = <Result>(
  work: (context: ClassContext) => Promise<Result>,
) => Promise<Result>;

export async function answerClassRequest<Name extends ClassRequestName>(
  name: Name,
  sent: unknown,
  transact: Transact,
): Promise<ClassReply<Name>> {
  const read = v.safeParse(CLASS_REQUESTS[name], sent, { abortEarly: true });
  if (!read.success) return problem(name === 'importPart' ? 'bad-class-file' : 'bad-request');
  try {
    return { ok: true, ...(await transact((context) => handlers[name](read.output, context))) };
  } catch (error) {
    if (error instanceof Refused) return error.problem;
    throw error;
  }
}
