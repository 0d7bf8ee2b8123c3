// What is removed can be brought back for a while. What is erased cannot.
import type { SchoolClass } from 'guess-the-word/records';
import { LIMITS } from '../limits';
import type { Removable } from './home';
import { checkClassSize } from './pupils';
import { DAY } from './schedule';
import { refuse, requireAssignment, stamped, type ClassContext, type Handlers } from './tables';

export const removalHandlers: Handlers<'remove' | 'restore' | 'erase'> = {
  remove: ({ what }, context) => setDeleted(what, context.now, context).then(() => ({})),
  restore: ({ what }, context) => setDeleted(what, null, context).then(() => ({})),
  erase: ({ what }, context) => erase(what, context).then(() => ({})),
};

/** Erases what was removed from a class longer ago than it is kept, or the class itself. */
export async function eraseOverdue(schoolClass: SchoolClass, context: ClassContext): Promise<void> {
  const { tables, now } = context;
  const classId = schoolClass.id;
  const isOverdue = ({ deletedAt }: { deletedAt: number | null }) =>
    deletedAt !== null && deletedAt + LIMITS.daysToRestore * DAY <= now;
  if (isOverdue(schoolClass)) return tables.eraseClass(classId);
  for (const { id } of schoolClass.pupils.filter(isOverdue)) {
    await erase({ kind: 'pupil', classId, id }, context);
  }
  for (const { id } of (await tables.assignments(classId)).filter(isOverdue)) {
    await tables.eraseAssignment(classId, id);
  }
  for (const go of (await tables.goSummaries(classId, {})).filter(isOverdue))
    await tables.eraseGo(go);
}

async function setDeleted(
  what: Removable,
  deletedAt: number | null,
  { tables, now }: ClassContext,
) {
  const schoolClass = (await tables.getClass(what.classId)) ?? refuse('no-such-class');
  switch (what.kind) {
    case 'class':
      return tables.putClass(stamped({ ...schoolClass, deletedAt }, now));
    case 'pupil': {
      if (!schoolClass.pupils.some(({ id }) => id === what.id)) refuse('no-such-pupil');
      const pupils = schoolClass.pupils.map((one) =>
        one.id === what.id ? { ...one, deletedAt } : one,
      );
      checkClassSize({ ...schoolClass, pupils });
      return tables.putClass(stamped({ ...schoolClass, pupils }, now));
    }
    case 'assignment': {
      const assignment = await requireAssignment(tables, what.classId, what.id);
      return void (await tables.putAssignment(stamped({ ...assignment, deletedAt }, now)));
    }
    case 'go':
      if (!(await tables.getGo(what))) refuse('no-such-pupil');
      return tables.changeGo(what, { deletedAt });
  }
}

async function erase(what: Removable, { tables, now }: ClassContext): Promise<void> {
  const schoolClass = (await tables.getClass(what.classId)) ?? refuse('no-such-class');
  switch (what.kind) {
    case 'class':
      return tables.eraseClass(what.classId);
    case 'assignment':
      return tables.eraseAssignment(what.classId, what.id);
    case 'go':
      return tables.eraseGo(what);
    case 'pupil': {
      const goes = await tables.goSummaries(what.classId, { pupilId: what.id });
      for (const go of goes) await tables.eraseGo(go);
      const pupils = schoolClass.pupils.filter(({ id }) => id !== what.id);
      // The keys of the matches hold the names that the child typed.
      const kept = Object.entries(schoolClass.matches).filter(([, id]) => id !== what.id);
      const matches = Object.fromEntries(kept);
      return tables.putClass(stamped({ ...schoolClass, pupils, matches }, now));
    }
  }
}
