// Setting work, and changing it while it runs.
import { dayOf } from 'guess-the-word/engine';
import {
  assignmentIn,
  withEditionsOf,
  type Assignment,
  type ClassLink,
  type SchoolClass,
} from 'guess-the-word/records';
import { LIMITS } from '../limits';
import type { AssignmentChange, NewAssignment } from './home';
import { matchByName, noClassOf } from './pupils';
import { DAY, isPresent, pupilsIn, statusOf, summarizeAssignment } from './schedule';
import { markAgain, unaskedWords } from './spelling-test';
import {
  refuse,
  Refused,
  requireAssignment,
  requireClass,
  stamped,
  type ClassContext,
  type Handlers,
} from './tables';

export const workHandlers: Handlers<'setWork' | 'changeWork' | 'moveWork' | 'adoptLink'> = {
  async setWork({ classId, work }, context) {
    const { tables, now } = context;
    const schoolClass = await (classId === null
      ? noClassOf(context)
      : requireClass(tables, classId));
    await checkRoomFor(work, schoolClass.id, context);
    const assignments = [];
    for (const [place, details] of work.entries()) {
      let assignment = await tables.getAssignment(schoolClass.id, details.id);
      if (!assignment) {
        // Those of one day keep the order in which they were given.
        const made = newAssignment(details, schoolClass, now - work.length + place + 1);
        checkTimes(made, now);
        checkWork(made, schoolClass, context);
        assignment = await tables.putAssignment(made);
      }
      assignments.push(summarizeAssignment(assignment));
    }
    return { assignments };
  },

  async changeWork({ classId, changes }, context) {
    const schoolClass = await requireClass(context.tables, classId);
    for (const change of changes) await changeAssignment(schoolClass, change, context);
    return {};
  },

  async moveWork({ classId, id, toClassId }, context) {
    const { tables, now } = context;
    const [from, to] = [await requireClass(tables, classId), await requireClass(tables, toClassId)];
    await requireAssignment(tables, classId, id);
    if (!from.isNoClass || (await tables.getAssignment(toClassId, id))) refuse('no-such-work');
    await checkRoomFor([{ id }], toClassId, context);
    await tables.moveAssignment(classId, id, toClassId);
    const moved = await requireAssignment(tables, toClassId, id);
    await tables.putAssignment(stamped({ ...moved, pupilIds: pupilsIn(to, null) }, now));
    await matchByName(to, context, [id]);
    return {};
  },

  async adoptLink({ link }, context) {
    const { tables, now } = context;
    const told = assignmentOfLink(link, now);
    const { id } = told;
    const known = await findAssignment(id, context);
    if (known) {
      const knowing = withEditionsOf(known, { entries: told.entries, earlier: [] });
      if (knowing !== known) await tables.putAssignment(knowing);
      return { classId: known.classId, id };
    }
    const noClass = await noClassOf(context);
    await checkRoomFor([told], noClass.id, context);
    const made = newAssignment(told, noClass, now);
    // Any fuller record of it, as from a backup, counts as later.
    await tables.putAssignment({ ...made, savedAt: 0 });
    return { classId: noClass.id, id };
  },
};

/** Open from now on, for everyone. */
export const HOMEWORK = {
  mode: 'homework',
  source: null,
  groupIds: null,
  opensAt: null,
  closesAt: null,
  seconds: null,
  teams: 0,
  scheme: null,
} as const satisfies Partial<NewAssignment>;

/** The homework that a link tells of. */
export function assignmentOfLink(link: ClassLink, now: number): NewAssignment {
  const { day = dayOf(new Date(now)), ...told } = assignmentIn(link);
  return { ...HOMEWORK, ...told, day };
}

export function newAssignment(details: NewAssignment, of: SchoolClass, now: number): Assignment {
  return {
    ...details,
    classId: of.id,
    pupilIds: pupilsIn(of, details.groupIds),
    earlier: [],
    code: null,
    createdAt: now,
    savedAt: now,
    deletedAt: null,
  };
}

/** In any of the teacher's classes. */
export async function findAssignment(id: string, { tables }: ClassContext) {
  for (const schoolClass of (await tables.classes()).filter(isPresent)) {
    const found = await tables.getAssignment(schoolClass.id, id);
    if (found && isPresent(found)) return found;
  }
  return undefined;
}

export async function checkRoomFor(
  added: readonly { id: string }[],
  classId: string,
  { tables }: ClassContext,
) {
  const all = new Set([...(await tables.assignments(classId)), ...added].map(({ id }) => id));
  const most = LIMITS.assignmentsAClass;
  if (all.size > most) refuse('too-much-work', { most });
}

async function changeAssignment(of: SchoolClass, change: AssignmentChange, context: ClassContext) {
  const { tables, now } = context;
  const before = await requireAssignment(tables, of.id, change.id);
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  const after: Assignment = withEditionsOf({ ...before, ...Object.fromEntries(given) }, before);
  if (String(after.groupIds) !== String(before.groupIds))
    after.pupilIds = pupilsIn(of, after.groupIds);
  const isClosedNow = after.closesAt !== null && after.closesAt <= now;
  if (!isClosedNow && (after.closesAt !== before.closesAt || after.opensAt !== before.opensAt)) {
    checkTimes(after, now);
  }
  // The answers of a test are known once it has been given back.
  if (after.givenBackAt && !isClosedNow) refuse('given-back');
  const isOpenedAgain = statusOf(before, now) === 'closed';
  if (change.entries || change.settings || change.groupIds || isOpenedAgain)
    checkWork(after, of, context);
  await tables.putAssignment(stamped(after, now));
  if (after.activity === 'test') {
    if (change.entries || change.settings) await markAgain(before, after, context);
  } else if (change.entries && after.mode === 'homework' && statusOf(after, now) !== 'closed') {
    await recountGoes(before, after, context);
  }
}

/** Whoever is still playing gets the new words. A finished go keeps the score that it had. */
async function recountGoes(before: Assignment, after: Assignment, { tables }: ClassContext) {
  const wordsOf = ({ entries }: Assignment) => new Set(entries.map(({ word }) => word));
  const [had, has] = [wordsOf(before), wordsOf(after)];
  const added = [...has].filter((word) => !had.has(word));
  const dropped = [...had].filter((word) => !has.has(word));
  if (added.length + dropped.length === 0) return;
  for (const summary of await tables.goSummaries(after.classId, { assignmentIds: [after.id] })) {
    if (summary.isFinished) continue;
    const played = new Set((await tables.getGo(summary))!.marks.map(({ word }) => word));
    const unplayed = (words: string[]) => words.filter((word) => !played.has(word)).length;
    const left = Math.max(0, summary.left + unplayed(added) - unplayed(dropped));
    await tables.changeGo(summary, { left, isFinished: left === 0 });
  }
}

function checkTimes({ opensAt, closesAt }: Assignment, now: number): void {
  const latest = now + LIMITS.daysAhead * DAY;
  const isInOrder = closesAt === null || closesAt > Math.max(now, opensAt ?? 0);
  if (!isInOrder) refuse('closes-too-soon');
  if (Math.max(opensAt ?? 0, closesAt ?? 0) > latest)
    refuse('too-far-ahead', { days: LIMITS.daysAhead });
}

function checkWork(
  assignment: Assignment,
  { groups, pupils }: SchoolClass,
  context: ClassContext,
): void {
  const { groupIds, activity = 'play', readTo = null } = assignment;
  if (activity !== 'play' && pupils.length === 0) refuse('needs-pupils');
  const isAtHome =
    activity === 'test' && readTo === null && statusOf(assignment, context.now) !== 'closed';
  const unasked = isAtHome ? unaskedWords(assignment) : [];
  if (unasked.length > 0) refuse('needs-recordings', { count: unasked.length, word: unasked[0]! });
  const isKnown = (groupId: string) => groups.some(({ id }) => id === groupId);
  if (groupIds && (groupIds.length === 0 || !groupIds.every(isKnown))) refuse('no-such-group');
  const problem = context.checkWork?.(assignment);
  if (problem) throw new Refused(problem);
}
