// Classes from before pupils had ids, as browsers and backups hold them. Every id is derived from
// the old record, so a backup that is imported again merges with what it became.
import { dayOf } from 'guess-the-word/engine';
import {
  assignmentIn,
  fingerprintOf,
  nameKey,
  readClassLink,
  withEditionsOf,
  type Assignment,
  type ClassResult,
  type HostedGame,
  type RosterAssignment,
  type RosterClass,
  type SchoolClass,
  type SharedList,
} from 'guess-the-word/records';
import { emptyClass, noClassOf } from './pupils';
import { addResult, assignmentIdOf } from './results';
import type { ClassContext } from './tables';
import { findAssignment, HOMEWORK, newAssignment } from './work';

export interface RosterRecords {
  classes: readonly RosterClass[];
  assignments: readonly RosterAssignment[];
  sharedLists: readonly SharedList[];
  results: readonly ClassResult[];
  games: readonly HostedGame[];
}

/** Returns the results that it took. The others wait until their words are known. */
export async function upgradeClasses(old: RosterRecords, context: ClassContext) {
  for (const roster of old.classes) await upgradeClass(roster, context);
  for (const assignment of [...old.assignments, ...old.sharedLists.flatMap(fromSharedList)]) {
    await upgradeAssignment(assignment, old, context);
  }
  const taken: ClassResult[] = [];
  for (const id of new Set(old.results.map(assignmentIdOf))) {
    const assignment = await findAssignment(id, context);
    if (assignment) taken.push(...(await upgradeResults(assignment, old, context)));
  }
  return taken;
}

async function upgradeClass(old: RosterClass, { tables }: ClassContext) {
  const keys = old.roster.map(nameKey);
  const places = keys.map(
    (key, at) => `${key}#${keys.slice(0, at + 1).filter((other) => other === key).length}`,
  );
  const idOf = (place: string) => fingerprintOf(`${old.id} ${place}`) + fingerprintOf(place);
  const pupils = old.roster.map((name, at) => ({
    id: idOf(places[at]!),
    name,
    groupId: null,
    schoolId: null,
    deletedAt: null,
  }));
  const matches = Object.fromEntries(
    Object.entries(old.matches)
      .filter(([, place]) => place === null || places.includes(place))
      .map(([sender, place]) => [sender, place && idOf(place)]),
  );
  const known = await tables.getClass(old.id);
  if (!known) {
    await tables.addClass({ ...emptyClass(old.id, old.savedAt), name: old.name, pupils, matches });
    return;
  }
  const added = pupils.filter(({ id }) => !known.pupils.some((pupil) => pupil.id === id));
  await tables.putClass({
    ...known,
    pupils: [...known.pupils, ...added],
    matches: { ...matches, ...known.matches },
    deletedAt: null,
  });
}

function fromSharedList({ link, savedAt }: SharedList): RosterAssignment[] {
  const read = readClassLink(link);
  if (!read.ok) return [];
  const { day = dayOf(new Date(savedAt)), ...told } = assignmentIn(read.value);
  const unknown = { classId: null, source: null, earlier: [] };
  return [{ ...told, ...unknown, day, createdAt: savedAt, savedAt: 0 }];
}

async function upgradeAssignment(old: RosterAssignment, all: RosterRecords, context: ClassContext) {
  const { tables } = context;
  const known = await findAssignment(old.id, context);
  // One that a link alone has told of knows less than the record.
  if (known && (known.savedAt > 0 || old.savedAt === 0)) {
    await tables.putAssignment(withEditionsOf(known, old));
    return;
  }
  const schoolClass = await classOf(old, context);
  if (known && known.classId !== schoolClass.id) {
    await tables.moveAssignment(known.classId, old.id, schoolClass.id);
  }
  const { createdAt, savedAt, earlier } = old;
  const made = newAssignment({ ...HOMEWORK, ...old }, schoolClass, createdAt);
  const base = withEditionsOf({ ...made, earlier, savedAt }, known ?? old);

  // Each game on a server becomes an assignment. The first homework is the one that the link names.
  const games = all.games
    .filter(({ assignment, isMarked }) => assignment === old.id && isMarked)
    .sort((one, other) => one.savedAt - other.savedAt);
  const hasOtherResults = all.results.some(
    (result) => assignmentIdOf(result) === old.id && !games.some(hasCollected(result)),
  );
  const own = games.find(({ mode }) => mode === 'homework') ?? (hasOtherResults ? null : games[0]);
  await tables.putAssignment(own ? { ...base, ...playedAs(own) } : base);
  for (const game of games.filter((other) => other !== own)) {
    const day = dayOf(new Date(game.savedAt));
    const id = `${old.id}-${game.code.toLowerCase()}`;
    await tables.putAssignment({ ...base, ...playedAs(game), id, day, createdAt: game.savedAt });
  }
}

async function classOf({ classId }: RosterAssignment, context: ClassContext): Promise<SchoolClass> {
  return (classId && (await context.tables.getClass(classId))) || noClassOf(context);
}

function playedAs({ code, mode, savedAt }: HostedGame): Partial<Assignment> {
  return { code, mode, closesAt: mode === 'live' ? savedAt : null };
}

const hasCollected =
  ({ id }: ClassResult) =>
  ({ code, collected }: HostedGame) =>
    Object.keys(collected).some((seat) => fingerprintOf(`${code} ${seat}`) === id);

/** A result that was copied from a game on a server names its assignment, but no device. */
const isCollected = ({ assignment, player }: ClassResult) => Boolean(assignment) && !player;

async function upgradeResults(base: Assignment, old: RosterRecords, context: ClassContext) {
  const { tables } = context;
  const results = old.results
    .filter((result) => assignmentIdOf(result) === base.id)
    .sort((one, other) => (one.finishedAt ?? 0) - (other.finishedAt ?? 0));
  const family = (await tables.assignments(base.classId)).filter(({ id }) =>
    id.startsWith(base.id),
  );
  const goes = await tables.goSummaries(base.classId, {
    assignmentIds: family.map(({ id }) => id),
  });
  const gameOf = (result: ClassResult) => old.games.find(hasCollected(result));
  const wasLive = endTogether(results.filter((result) => isCollected(result) && !gameOf(result)));

  const taken: ClassResult[] = [];
  for (const result of results) {
    const game = gameOf(result);
    const id =
      goes.find((go) => go.id === result.id)?.assignmentId ??
      family.find(({ code }) => game && code === game.code)?.id;
    const assignment = (id && (await tables.getAssignment(base.classId, id))) || base;
    // In homework a word without a mark is still to be played. In a room it did not count.
    const isHomework = game ? game.mode === 'homework' : isCollected(result) && !wasLive;
    const left = isHomework ? (result.unplayed?.length ?? 0) : 0;
    const { type } = await addResult(result, assignment, context, { left, isFinished: left === 0 });
    if (type !== 'unknown') taken.push(result);
  }
  return taken;
}

const LESSON_END = 10 * 60 * 1000;

/** Where a game's own record has expired, that is all that tells a room from homework. */
function endTogether(inOrder: readonly ClassResult[]): boolean {
  const times = inOrder.map(({ finishedAt = 0 }) => finishedAt);
  return times.length > 1 && times.at(-1)! - times[0]! <= LESSON_END;
}
