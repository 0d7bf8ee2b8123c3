// The classroom's own requests on the database, and games that have a key of their own.
import {
  answerClassRequest,
  assignmentOfLink,
  changesNothing,
  createWordSource,
  deal,
  emptyClass,
  LIMITS,
  matchByName,
  newId,
  newToken,
  noClassOf,
  problem,
  refuse,
  Refused,
  requireAssignment,
  requireClass,
  stamped,
  type ClassAnswer,
  type ClassContext,
  type ClassRequest,
  type ClassRequestName,
  type NewAssignment,
  type Problem,
  type TeacherKey,
} from 'guess-the-word/classroom';
import { mergeGoes, withEditionsOf, type Assignment } from 'guess-the-word/records';
import { noteUse, read, write, type ServerContext } from '../context';
import { hashOf } from '../secrets';
import { SqlClassTables } from '../store/class-tables';
import { findWork } from '../store/room-tables';
import { invalidateRooms, type Transaction } from '../store/transaction';
import { checkPassphrase, requireOwnWork, tablesOf, type RequestHandlers } from './access';

export async function answerTeacher(
  name: ClassRequestName,
  request: TeacherKey,
  server: ServerContext,
) {
  const inTransaction = changesNothing(name) ? read : write;
  const reply = await answerClassRequest(name, request, (work) =>
    inTransaction(server, async (transaction) => {
      const { tables } = await tablesOf(transaction, request.key, server);
      return work({ tables, now: transaction.now, checkWork: (one) => problemOfWork(one, server) });
    }),
  );
  if (reply.ok && name === 'erase') server.store.database.scrub();
  if (reply.ok && (name === 'class' || name === 'marks' || name === 'exportClass')) {
    const { classId, assignmentIds } = request as TeacherKey & ClassRequest<'marks'>;
    await noteUse(server, classId, assignmentIds?.length === 1 ? assignmentIds[0] : undefined);
  }
  return reply;
}

/** For a caller whose right to the class is proven already. Throws `Refused`. */
export async function askAsServer<Name extends ClassRequestName>(
  name: Name,
  request: ClassRequest<Name>,
  transaction: Transaction,
  server: ServerContext,
): Promise<ClassAnswer<Name>> {
  const tables = new SqlClassTables(transaction, 'server', server.keepsDays);
  const reply = await answerClassRequest(name, request, (work) =>
    work({ tables, now: transaction.now, checkWork: (one) => problemOfWork(one, server) }),
  );
  if (!reply.ok) throw new Refused(reply as Problem);
  return reply;
}

/** Deals a word on trial, so that the teacher is the one who hears of a list that cannot be played. */
function problemOfWork(
  { settings, entries, seconds }: Assignment,
  { variants, random }: ServerContext,
) {
  const { shortestClock: least, longestClock: most, wordsAList } = LIMITS;
  const variant = variants.get(settings.variant);
  if (!variant) return problem('no-such-variant', { variant: settings.variant });
  if (entries.length > wordsAList) return problem('too-many-words', { most: wordsAList });
  if (seconds !== null && (seconds < least || seconds > most))
    return problem('bad-clock', { least, most });
  deal(createWordSource({ variant, settings, entries }, random), [], { random, now: 0 });
  return null;
}

/** A game of no teacher's, in a class that only holds it. */
export async function addGame(
  work: NewAssignment,
  transaction: Transaction,
  services: ServerContext,
) {
  const { sql, now } = transaction;
  const games = sql.selectFrom('assignments').select(({ fn }) => fn.count('key_hash').as('count'));
  if (Number((await games.executeTakeFirstOrThrow()).count) >= LIMITS.games)
    refuse('too-many-games');

  const classId = newId();
  const tables = new SqlClassTables(transaction, 'server', services.keepsDays);
  await tables.addClass({ ...emptyClass(classId, now), isNoClass: true });
  const request = { classId, work: [{ ...work, id: newId() }] };
  const { assignments } = await askAsServer('setWork', request, transaction, services);
  const [code, key] = [assignments[0]!.code!, newToken()];
  await sql
    .updateTable('assignments')
    .set({ key_hash: hashOf(key), takes_guests: 1 })
    .where('code', '=', code)
    .execute();
  return { code, key };
}

export const gameHandlers: RequestHandlers<'create' | 'manageGame' | 'adoptGame'> = {
  async create(game, services, { address }) {
    const { mode, list, seconds = null, teams = 0, closesAt = null, friends, passphrase } = game;
    checkPassphrase(passphrase, services);
    if (!services.newcomers.take(address)) refuse('too-many-games');
    const pace = mode === 'homework' ? { closesAt } : friends ? { friends } : { seconds, teams };
    const work = { ...assignmentOfLink(list, services.now()), mode, ...pace };
    return write(services, (transaction) => addGame(work, transaction, services));
  },

  async manageGame({ action, ...pass }, services) {
    await write(services, async (transaction) => {
      const { classId, assignmentId: id } = (await requireOwnWork(transaction.sql, pass)).work;
      await askAsServer(
        action,
        { what: { kind: 'assignment', classId, id } },
        transaction,
        services,
      );
    });
    if (action === 'erase') services.store.database.scrub();
    else if (action === 'restore') await noteGameUse(services, pass.code);
    return {};
  },

  adoptGame: ({ key, code, gameKey, into }, services) =>
    write(services, async (transaction) => {
      const { sql, now } = transaction;
      const { tables } = await tablesOf(transaction, key, services);
      const { work, keyHash } = (await findWork(sql, code)) ?? refuse('no-such-game');
      if (keyHash !== hashOf(gameKey)) refuse('wrong-key');
      const holders = sql
        .selectFrom('class_teachers')
        .select('teacher_id')
        .where('class_id', '=', work.classId);
      if (await holders.executeTakeFirst())
        return (await tables.getClass(work.classId)) ? {} : refuse('wrong-key');
      if (into) await replaceWithGame(transaction, { tables, now }, code, into);
      else
        await tables.moveAssignment(
          work.classId,
          work.assignmentId,
          (await noClassOf({ tables, now })).id,
        );
      return {};
    }),
};

export async function noteGameUse(server: ServerContext, code: string): Promise<void> {
  const { work } = (await findWork(server.store.sql, code)) ?? {};
  if (work) await noteUse(server, work.classId, work.assignmentId);
}

/** The game keeps its code and its seats, and takes the assignment's place and any marks that it has. */
async function replaceWithGame(
  transaction: Transaction,
  context: ClassContext,
  code: string,
  { classId, id }: { classId: string; id: string },
): Promise<void> {
  const { tables, now } = context;
  const schoolClass = await requireClass(tables, classId);
  const assignment = await requireAssignment(tables, classId, id);
  const copies = await tables.goes(classId, { assignmentIds: [id] });
  await tables.eraseAssignment(classId, id);
  const game = transaction.sql.updateTable('assignments').where('code', '=', code);
  await game.set({ class_id: classId, id }).execute();
  const played = await requireAssignment(tables, classId, id);
  const { mode, seconds, teams, closesAt } = played;
  await tables.putAssignment(
    stamped({ ...withEditionsOf(assignment, played), mode, seconds, teams, closesAt }, now),
  );
  for (const copy of copies) {
    const own = await tables.getGo(copy);
    await tables.putGo(own ? mergeGoes(own, copy) : copy);
  }
  await matchByName(schoolClass, context, [id]);
  await invalidateRooms(transaction, { code });
}
