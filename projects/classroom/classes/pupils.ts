// Making a class, and changing who is in it.
import type { SchoolClass } from 'guess-the-word/records';
import { newId } from '../codes';
import { LIMITS } from '../limits';
import type { PupilDetails } from './home';
import { pupilFor } from './matching';
import { isPresent, isStillToDo, pupilsIn } from './schedule';
import {
  refuse,
  requireAssignment,
  requireClass,
  stamped,
  type ClassContext,
  type Handlers,
} from './tables';

export const pupilHandlers: Handlers<
  'createClass' | 'changeClass' | 'savePupils' | 'setSupport' | 'renameGroup'
> = {
  async createClass({ classId, name, pupils }, context) {
    if (await context.tables.getClass(classId)) return {};
    if (name === '') refuse('no-name');
    const made = withPupils({ ...emptyClass(classId, context.now), name }, pupils);
    return (await addClass(made, context)) ? {} : refuse('no-such-class');
  },

  async changeClass({ classId, ...change }, { tables, now }) {
    const before = await requireClass(tables, classId);
    if (change.name === '') refuse('no-name');
    const { name = before.name, downloadedAt = before.downloadedAt } = change;
    await tables.putClass(stamped({ ...before, name, downloadedAt }, now));
    return {};
  },

  async savePupils({ classId, pupils }, context) {
    const before = await requireClass(context.tables, classId);
    if (before.isNoClass) refuse('no-such-class');
    const after = stamped(withPupils(before, pupils), context.now);
    await context.tables.putClass(after);
    await followClass(after, context);
    // A class's first pupils may have handed in already.
    if (before.pupils.length === 0) await matchByName(after, context);
    return {};
  },

  async setSupport({ classId, pupilIds, support, isOn }, { tables, now }) {
    const before = await requireClass(tables, classId);
    const pupils = before.pupils.map((one) => {
      const others = one.supports?.filter((other) => other !== support) ?? [];
      return pupilIds.includes(one.id)
        ? { ...one, supports: isOn ? [...others, support] : others }
        : one;
    });
    await tables.putClass(stamped({ ...before, pupils }, now));
    return {};
  },

  async renameGroup({ classId, id, name }, { tables, now }) {
    const before = await requireClass(tables, classId);
    if (name === '') refuse('no-name');
    const isTaken = before.groups.some((one) => one.id !== id && isSameName(one.name, name));
    if (isTaken) refuse('group-taken', { name });
    const groups = before.groups.map((group) => (group.id === id ? { id, name } : group));
    await tables.putClass(stamped({ ...before, groups }, now));
    return {};
  },
};

export function emptyClass(id: string, savedAt: number): SchoolClass {
  const nobody = { groups: [], pupils: [], matches: {} };
  return {
    id,
    name: '',
    isNoClass: false,
    ...nobody,
    savedAt,
    downloadedAt: null,
    deletedAt: null,
  };
}

export async function addClass(made: SchoolClass, { tables }: ClassContext): Promise<boolean> {
  const most = LIMITS.classesATeacher;
  if ((await tables.classes()).length >= most) refuse('too-many-classes', { most });
  return tables.addClass(made);
}

/** Where the teacher's work for no class goes. */
export async function noClassOf(context: ClassContext): Promise<SchoolClass> {
  const classes = await context.tables.classes();
  const known = classes.find((one) => one.isNoClass && isPresent(one));
  if (known) return known;
  const made = { ...emptyClass(newId(), context.now), isNoClass: true };
  await context.tables.addClass(made);
  return made;
}

/** Work that is still to be done goes to whoever is in its groups now. Past work keeps its pupils. */
export async function followClass(schoolClass: SchoolClass, { tables, now }: ClassContext) {
  for (const summary of await tables.assignments(schoolClass.id)) {
    const pupilIds = pupilsIn(schoolClass, summary.groupIds);
    if (!isStillToDo(summary, now) || pupilIds.join() === summary.pupilIds.join()) continue;
    const assignment = await requireAssignment(tables, schoolClass.id, summary.id);
    await tables.putAssignment(stamped({ ...assignment, pupilIds }, now));
  }
}

/** Gives goes that are nobody's yet to the pupils whose names they have. */
export async function matchByName(
  schoolClass: SchoolClass,
  { tables }: ClassContext,
  assignmentIds?: readonly string[],
) {
  for (const go of await tables.goSummaries(schoolClass.id, { assignmentIds })) {
    const pupilId = go.pupilId === null && go.sender && pupilFor(schoolClass, go.sender);
    if (pupilId) await tables.changeGo(go, { pupilId });
  }
}

export function checkClassSize({ pupils, groups }: SchoolClass): void {
  const [most, mostGroups] = [LIMITS.pupilsAClass, LIMITS.groupsAClass];
  const isFull = pupils.filter(isPresent).length > most || pupils.length > 2 * most;
  if (isFull) refuse('too-many-pupils', { most });
  if (groups.length > mostGroups) refuse('too-many-groups', { most: mostGroups });
}

const isSameName = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

function withPupils(schoolClass: SchoolClass, details: readonly PupilDetails[]): SchoolClass {
  const groups = [...schoolClass.groups];
  function groupIdOf(name: string): string {
    const known = groups.find((group) => isSameName(group.name, name));
    if (!known) groups.push({ id: newId(), name });
    return (known ?? groups.at(-1)!).id;
  }
  const pupils = new Map(schoolClass.pupils.map((pupil) => [pupil.id, pupil]));
  for (const { id, name, group, schoolId } of details) {
    if (name === '') refuse('no-name');
    const deletedAt = pupils.get(id)?.deletedAt ?? null;
    const groupId = group ? groupIdOf(group) : null;
    pupils.set(id, { ...pupils.get(id), id, name, groupId, schoolId: schoolId || null, deletedAt });
  }
  const changed = { ...schoolClass, groups, pupils: [...pupils.values()] };
  checkClassSize(changed);
  return changed;
}
