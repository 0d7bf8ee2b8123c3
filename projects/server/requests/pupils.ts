// Cards and tablets: how a pupil is signed in on a device.
import {
  isPresent,
  LIMITS,
  newId,
  refuse,
  requireClass,
  withNumberedNames,
} from 'guess-the-word/classroom';
import { read, write, type ServerContext } from '../context';
import { formatCard, hashOf, newCard } from '../secrets';
import { SqlClassTables } from '../store/class-tables';
import type { Sql } from '../store/database';
import { findPupil, readPupilHome } from '../store/pupil-home';
import { invalidateRooms, recordUse, type Transaction } from '../store/transaction';
import { requireOwnClass, type RequestHandlers } from './access';

type ForTeachers = 'cards' | 'replaceCard' | 'addTablet' | 'tablets' | 'removeTablet';
interface PupilKey {
  class_id: string;
  pupil_id: string;
}

export const cardHandlers: RequestHandlers<ForTeachers> = {
  cards: ({ key, classId }, services) =>
    write(services, async (transaction) => {
      const { sql } = transaction;
      await requireOwnClass(transaction, { key, classId }, services);
      const pupils = sql
        .selectFrom('pupils')
        .select(['id', 'card'])
        .where('class_id', '=', classId);
      const cards: Record<string, string> = {};
      for (const { id, card } of await pupils.where('deleted_at', 'is', null).execute()) {
        cards[id] = formatCard(card ?? (await giveCard(sql, classId, id)));
      }
      return { cards };
    }),

  replaceCard: ({ key, classId, pupilId }, services) =>
    write(services, async (transaction) => {
      const { pupils } = (await requireOwnClass(transaction, { key, classId }, services))
        .schoolClass;
      if (!pupils.some(({ id }) => id === pupilId)) refuse('no-such-pupil');
      const card = await giveCard(transaction.sql, classId, pupilId);
      await signOut(transaction, { class_id: classId, pupil_id: pupilId });
      return { card: formatCard(card) };
    }),

  addTablet: ({ key, classId, token }, services) =>
    write(services, async (transaction) => {
      const { sql, now } = transaction;
      const { teacher } = await requireOwnClass(transaction, { key, classId }, services);
      await sql
        .insertInto('tablets')
        .values({
          id: newId(),
          hash: hashOf(token),
          class_id: classId,
          teacher_id: teacher.id,
          added_at: now,
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const most = LIMITS.tabletsAClass;
      return (await tabletsOf(sql, classId)).length > most
        ? refuse('too-many-tablets', { most })
        : {};
    }),

  tablets: ({ key, classId }, services) =>
    read(services, async (transaction) => {
      await requireOwnClass(transaction, { key, classId }, services);
      return { tablets: await tabletsOf(transaction.sql, classId) };
    }),

  removeTablet: ({ key, classId, id }, services) =>
    write(services, async (transaction) => {
      await requireOwnClass(transaction, { key, classId }, services);
      await signOut(transaction, { class_id: classId, tablet_id: id });
      await transaction.sql
        .deleteFrom('tablets')
        .where((row) => row.and({ class_id: classId, id }))
        .execute();
      return {};
    }),
};

export const pupilHandlers: RequestHandlers<
  'signInPupil' | 'pupilHome' | 'signOutPupil' | 'tabletNames' | 'tapName'
> = {
  signInPupil: ({ card, token }, services) =>
    write(services, async (transaction) => {
      const holder = transaction.sql.selectFrom('pupils').select(['class_id', 'id as pupil_id']);
      const pupil =
        (await holder.where('card', '=', card).executeTakeFirst()) ?? refuse('wrong-card');
      return { home: (await signIn(transaction, pupil, token, null)) ?? refuse('wrong-card') };
    }),

  async pupilHome({ token }, services, { connection }) {
    const hash = hashOf(token);
    const { id: pupilId, classId } =
      (await findPupil(services.store.sql, hash)) ?? refuse('signed-out');
    // First, so that no change falls between the reading and the listening.
    await services.listeners.addPupil(connection, { hash, classId, pupilId });
    const home = await read(services, (transaction) => readPupilHome(transaction, hash));
    return { home: home ?? refuse('signed-out') };
  },

  signOutPupil: ({ token }, services) =>
    write(services, (transaction) =>
      signOut(transaction, { hash: hashOf(token) }).then(() => ({})),
    ),

  tabletNames: ({ tablet }, services) =>
    read(services, async (transaction) => {
      const { name, pupils } = (await requireTablet(transaction, tablet, services)).schoolClass;
      const named = withNumberedNames(pupils.filter(isPresent));
      return { className: name, pupils: named.map(({ id, name }) => ({ id, name })) };
    }),

  tapName: ({ tablet, pupilId, token }, services) =>
    write(services, async (transaction) => {
      const { id, schoolClass } = await requireTablet(transaction, tablet, services);
      if (!schoolClass.pupils.some((pupil) => pupil.id === pupilId)) refuse('no-such-pupil');
      await signOut(transaction, { tablet_id: id });
      const home = await signIn(
        transaction,
        { class_id: schoolClass.id, pupil_id: pupilId },
        token,
        id,
      );
      return { home: home ?? refuse('no-such-pupil') };
    }),
};

/** Null for a pupil or class that is removed. */
async function signIn(
  transaction: Transaction,
  pupil: PupilKey,
  token: string,
  tablet_id: string | null,
) {
  const { sql, now } = transaction;
  const hash = hashOf(token);
  await signOut(transaction, { hash });
  await sql
    .insertInto('pupil_tokens')
    .values({ hash, ...pupil, tablet_id, added_at: now })
    .execute();
  const own = sql
    .selectFrom('pupil_tokens')
    .select('hash')
    .where((row) => row.and(pupil));
  const others = await own.where('hash', '<>', hash).orderBy('added_at', 'desc').execute();
  for (const oldest of others.slice(LIMITS.devicesAPupil - 1)) await signOut(transaction, oldest);
  await invalidateRooms(transaction, { classId: pupil.class_id, pupilId: pupil.pupil_id });
  await recordUse(sql, now, pupil.class_id);
  return readPupilHome(transaction, hash);
}

async function signOut(
  transaction: Transaction,
  which: Partial<PupilKey & { hash: string; tablet_id: string }>,
) {
  const tokens = transaction.sql.deleteFrom('pupil_tokens').where((row) => row.and(which));
  for (const pupil of await tokens
    .returning(['class_id as classId', 'pupil_id as pupilId'])
    .execute()) {
    await invalidateRooms(transaction, pupil);
    transaction.notices.push({ to: 'pupils', ...pupil });
  }
}

async function giveCard(sql: Sql, classId: string, id: string): Promise<string> {
  const card = newCard();
  await sql
    .updateTable('pupils')
    .set({ card })
    .where((row) => row.and({ class_id: classId, id }))
    .execute();
  return card;
}

async function requireTablet(
  transaction: Transaction,
  token: string,
  { keepsDays }: ServerContext,
) {
  const tablets = transaction.sql.selectFrom('tablets').select(['id', 'class_id']);
  const tablet =
    (await tablets.where('hash', '=', hashOf(token)).executeTakeFirst()) ?? refuse('no-tablet');
  const tables = new SqlClassTables(transaction, 'server', keepsDays);
  return { id: tablet.id, schoolClass: await requireClass(tables, tablet.class_id) };
}

function tabletsOf(sql: Sql, classId: string) {
  const query = sql.selectFrom('tablets').select(['id', 'added_at as addedAt']);
  return query.where('class_id', '=', classId).orderBy('added_at').execute();
}
