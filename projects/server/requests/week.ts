// A pupil's practice and tests, which need no room.
import {
  handedIn,
  isPresent,
  LIMITS,
  newId,
  practiceDecks,
  refuse,
  requireAssignment,
  statusOf,
  summarizeGo,
  testSheetOf,
  withAnswer,
} from 'guess-the-word/classroom';
import type { Assignment, Go } from 'guess-the-word/records';
import { read, write } from '../context';
import { hashOf } from '../secrets';
import { SqlClassTables } from '../store/class-tables';
import { findPupil } from '../store/pupil-home';
import { goRow, readAssignment, readGo } from '../store/rows';
import { recordUse, USE_MILLISECONDS, type Transaction } from '../store/transaction';
import type { RequestHandlers } from './access';

type Pass = Record<'token' | 'code', string>;

export const weekHandlers: RequestHandlers<
  'myPractice' | 'addReviews' | 'testSheet' | 'writeAnswer' | 'handIn'
> = {
  myPractice: ({ token }, services) =>
    read(services, async (transaction) => {
      const { classId, pupilId, tables } = await requirePupil(transaction, token);
      const work = [];
      for (const one of (await tables.assignments(classId)).filter(isPresent)) {
        const isOwn = (one.activity ?? 'play') !== 'play' && one.pupilIds.includes(pupilId);
        if (isOwn) work.push(await requireAssignment(tables, classId, one.id));
      }
      const decks = practiceDecks(work, await tables.goes(classId, { pupilId }), transaction.now);
      return { pupilId, decks, log: (await tables.practice(classId, pupilId))[pupilId] ?? {} };
    }),

  async addReviews({ token, steps }, services) {
    async function add(transaction: Transaction) {
      const { sql, now } = transaction;
      const { classId, pupilId, usedAt, tables } = await requirePupil(transaction, token);
      await tables.addPractice(classId, pupilId, steps);
      const { count } = await sql
        .selectFrom('practice')
        .select(({ fn }) => fn.countAll().as('count'))
        .where((row) => row.and({ class_id: classId, pupil_id: pupilId }))
        .executeTakeFirstOrThrow();
      if (Number(count) > LIMITS.wordsAPupil)
        refuse('too-many-words', { most: LIMITS.wordsAPupil });
      if (now - usedAt > USE_MILLISECONDS) await recordUse(sql, now, classId);
    }
    await write(services, add, token);
    return {};
  },

  testSheet: (pass, services) =>
    read(services, async (transaction) => {
      const { test, go } = await requireTest(transaction, pass);
      return { sheet: testSheetOf(test, go, transaction.now) };
    }),

  async writeAnswer({ number, text, ...pass }, services) {
    const answered = (go: Go, test: Assignment) =>
      go.isFinished ? refuse('handed-in') : withAnswer(go, test, number, text);
    await write(services, (transaction) => change(transaction, pass, answered), pass.token);
    return {};
  },

  async handIn(pass, services) {
    // In the room, it is the teacher who takes the sheets in, once the last word is read.
    const finished = (go: Go, test: Assignment) =>
      (test.readTo ?? Infinity) < test.entries.length ? refuse('not-open-yet') : handedIn(go, test);
    const { test, go } = await write(
      services,
      (transaction) => change(transaction, pass, finished),
      pass.token,
    );
    return { sheet: testSheetOf(test, go, services.now()) };
  },
};

async function requirePupil(transaction: Transaction, token: string) {
  const { sql, locksRows } = transaction;
  const {
    id: pupilId,
    classId,
    usedAt,
  } = (await findPupil(sql, hashOf(token))) ?? refuse('signed-out');
  // Two of a pupil's devices write one after the other.
  if (locksRows)
    await sql
      .selectFrom('pupils')
      .select('id')
      .where((row) => row.and({ class_id: classId, id: pupilId }))
      .forNoKeyUpdate()
      .execute();
  return { classId, pupilId, usedAt, tables: new SqlClassTables(transaction, 'server', Infinity) };
}

/** An answer is stored as it is typed, so this reads no row twice. */
async function requireTest(transaction: Transaction, { token, code }: Pass) {
  const { sql, now, locksRows } = transaction;
  const { classId, pupilId } = await requirePupil(transaction, token);
  const query = sql.selectFrom('assignments').selectAll().where('code', '=', code);
  const row = await (locksRows ? query.forNoKeyUpdate() : query).executeTakeFirst();
  const test = row && readAssignment(row);
  if (!test || !isPresent(test)) return refuse('no-such-game');
  if (test.classId !== classId || !test.pupilIds.includes(pupilId) || test.activity !== 'test')
    refuse('not-yours');
  if (statusOf(test, now) === 'upcoming') refuse('not-open-yet');
  const own = await sql
    .selectFrom('goes')
    .selectAll()
    .where((one) => one.and({ code, pupil_id: pupilId }))
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  return { test, go: own && readGo(own, classId, test.id), pupilId };
}

async function change(
  transaction: Transaction,
  pass: Pass,
  changed: (go: Go, test: Assignment) => Go,
) {
  const { sql, now, notices } = transaction;
  const { test, pupilId, go: before } = await requireTest(transaction, pass);
  const { classId, id: assignmentId } = test;
  if (statusOf(test, now) === 'closed' && !before?.isFinished) refuse('ended');
  const blank = {
    id: newId(),
    classId,
    assignmentId,
    pupilId,
    sender: null,
    attempt: 1,
    marks: [],
    left: 0,
  };
  const go = changed(
    { ...blank, isFinished: false, deletedAt: null, ...before, playedAt: now },
    test,
  );
  const row = goRow(pass.code, go);
  await sql
    .insertInto('goes')
    .values(row)
    .onConflict((conflict) => conflict.columns(['code', 'id']).doUpdateSet(row))
    .execute();
  if (!before) await recordUse(sql, now, classId, pass.code);
  // With no word in it, since the teacher's page may be on the wall.
  notices.push({ to: 'markbook', go: summarizeGo(go) });
  if (go.isFinished) notices.push({ to: 'pupils', classId, pupilId });
  return { test, go };
}
