// Result codes, and saying whose a go is.
import {
  editionsOf,
  mergeGoes,
  nameKey,
  type Assignment,
  type ClassResult,
  type Go,
} from 'guess-the-word/records';
import type { ResultOutcome } from './home';
import { pupilFor, senderNamed, withMatch, type Sender } from './matching';
import { isPresent } from './schedule';
import { refuse, requireClass, stamped, type ClassContext, type Handlers } from './tables';
import { findAssignment } from './work';

export const resultHandlers: Handlers<'addResults' | 'matchGo'> = {
  async addResults({ results }, context) {
    const assignments = new Map<string, Assignment | undefined>();
    const outcomes: ResultOutcome[] = [];
    for (const result of results) {
      const id = assignmentIdOf(result);
      if (!assignments.has(id)) assignments.set(id, await findAssignment(id, context));
      const assignment = assignments.get(id);
      outcomes.push(
        assignment ? await addResult(result, assignment, context) : { type: 'unknown' },
      );
    }
    return { outcomes };
  },

  async matchGo({ pupilId, ...key }, { tables, now }) {
    const before = await requireClass(tables, key.classId);
    const go = await tables.getGo(key);
    const isKnown = pupilId === null || before.pupils.some(({ id }) => id === pupilId);
    // What a pupil played with their card is theirs.
    if (!go?.sender || !isKnown) return refuse('no-such-pupil');
    await tables.changeGo(key, { pupilId });
    await tables.putClass(stamped(withMatch(before, go.sender, pupilId), now));
    // A name alone proves nothing of another game, but a device's id does.
    if (!go.sender.key.startsWith(BY_DEVICE)) return {};
    for (const other of await tables.goSummaries(key.classId, {})) {
      const isAlike = other.sender?.key === go.sender.key && other.pupilId === go.pupilId;
      if (isAlike) await tables.changeGo(other, { pupilId });
    }
    return {};
  },
};

const BY_DEVICE = 'player ';

/** A result of version 1 belongs to the assignment that is named after its words. */
export const assignmentIdOf = ({ assignment, listId }: ClassResult) => assignment ?? listId;

/** `changes` is for what only the caller knows of the go. */
export async function addResult(
  result: ClassResult,
  assignment: Assignment,
  { tables }: ClassContext,
  changes: Partial<Pick<Go, 'left' | 'isFinished'>> = {},
): Promise<ResultOutcome> {
  const { classId, id: assignmentId, name: assignmentName } = assignment;
  const words = editionsOf(assignment).get(result.listId);
  if (!words) return { type: 'unknown' };
  if (words.length !== result.marks.length) return { type: 'wrong-length' };

  const place = { classId, assignmentId, assignmentName };
  const { marks, wrote, unplayed = [], attempt = 1, finishedAt = 0 } = result;
  const played = {
    marks: marks
      .map((mark, at) => ({ word: words[at]!, mark, wrote: wrote?.[at] ?? [] }))
      .filter((_, at) => !unplayed.includes(at)),
    left: 0,
    isFinished: true,
    playedAt: finishedAt,
    deletedAt: null,
    ...changes,
  };

  const first = await tables.getGo({ classId, assignmentId, id: result.id });
  if (first) {
    // A child may have corrected their name since.
    const isSame = result.player
      ? first.sender?.key.startsWith(`${BY_DEVICE}${result.player} `)
      : first.sender?.name === result.pupil;
    if (!isSame) return { type: 'taken', name: first.sender?.name ?? '' };
    const isNews = !isPresent(first) || played.marks.length > first.marks.length;
    if (!isNews) return { type: 'repeat', ...place };
    await tables.putGo({ ...mergeGoes(first, { ...first, ...played }), deletedAt: null });
    return { type: 'added', ...place };
  }

  const schoolClass = (await tables.getClass(classId))!;
  const sender = await senderOf(result, assignment, tables);
  // Releases before ids for pupils remembered the teacher's choice for a run.
  const said = schoolClass.matches[`run ${result.id} ${nameKey(result.pupil)}`];
  const pupilId = said === undefined ? pupilFor(schoolClass, sender) : said;
  await tables.putGo({ id: result.id, classId, assignmentId, pupilId, sender, attempt, ...played });
  return { type: 'added', ...place };
}

async function senderOf(
  { player, pupil: name }: ClassResult,
  { classId, id }: Assignment,
  tables: ClassContext['tables'],
): Promise<Sender> {
  if (player) return { key: `${BY_DEVICE}${player} ${nameKey(name)}`, name };
  // With only a name, the same twice in one assignment may well be two children.
  const goes = await tables.goSummaries(classId, { assignmentIds: [id] });
  const named = senderNamed(name);
  const namesakes = goes.filter(({ sender }) => sender?.key.split('#')[0] === named.key).length;
  return namesakes === 0 ? named : { key: `${named.key}#${namesakes + 1}`, name };
}
