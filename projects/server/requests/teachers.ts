// A teacher's sign-in, colleagues and lists.
import { DAY, LIMITS, newId, refuse } from 'guess-the-word/classroom';
import { mediaIdsOf } from 'guess-the-word/records';
import { read, write } from '../context';
import { hashOfKey, isPhrase, newPhrase } from '../secrets';
import type { Sql } from '../store/database';
import { classIdsOf } from '../store/room-tables';
import {
  announceClass,
  invalidateRooms,
  USE_MILLISECONDS,
  type Transaction,
} from '../store/transaction';
import {
  checkPassphrase,
  findTeacher,
  readTeacher,
  requireOwnClass,
  requireTeacher,
  type RequestHandlers,
} from './access';

type SignIn = 'signUp' | 'signIn' | 'signOut' | 'teacher' | 'newPhrase';
type Colleagues = 'invite' | 'acceptInvitation' | 'colleagues' | 'removeColleague';
type Lists = 'lists' | 'list' | 'saveLists' | 'removeList';

export const signInHandlers: RequestHandlers<SignIn> = {
  signUp: ({ token, passphrase, invitation }, services, { address }) =>
    write(services, async ({ sql, now }) => {
      const known = await findTeacher(sql, token);
      if (known) return { teacher: known };
      if (invitation === undefined) checkPassphrase(passphrase, services);
      else if ((await requireInvitation(sql, invitation, now)).accepted_by)
        refuse('wrong-invitation');
      const { count } = await sql
        .selectFrom('teachers')
        .select(({ fn }) => fn.countAll().as('count'))
        .executeTakeFirstOrThrow();
      const isWelcome = invitation !== undefined || services.newcomers.take(address);
      if (!isWelcome || Number(count) >= LIMITS.teachers) refuse('too-many-teachers');
      const id = newId();
      await sql.insertInto('teachers').values({ id, name: '', used_at: now }).execute();
      await addKey(sql, id, token, now);
      return { teacher: await readTeacher(sql, id) };
    }),

  signIn: ({ phrase, token, bring }, services) =>
    write(services, async (transaction) => {
      const { sql, now } = transaction;
      const teacher =
        (isPhrase(phrase) && (await findTeacher(sql, phrase))) || refuse('wrong-phrase');
      await addKey(sql, teacher.id, token, now);
      const brought = bring === undefined ? undefined : await findTeacher(sql, bring);
      if (brought && !brought.hasPhrase) await takeOver(transaction, brought.id, teacher.id);
      await keysChanged(transaction, teacher.id);
      return { teacher };
    }),

  signOut: ({ key }, services) =>
    write(services, async (transaction) => {
      const { id } = await requireTeacher(transaction.sql, key);
      const device = { hash: hashOfKey(key), is_phrase: 0 };
      await transaction.sql
        .deleteFrom('teacher_keys')
        .where((row) => row.and(device))
        .execute();
      await keysChanged(transaction, id);
      return {};
    }),

  async teacher({ key, name }, services, { connection }) {
    const { sql } = services.store;
    const teacher = await requireTeacher(sql, key);
    await services.listeners.addTeacher(connection, teacher.id, hashOfKey(key));
    const own = sql.selectFrom('teachers').select('used_at').where('id', '=', teacher.id);
    const isUseDue =
      services.now() - (await own.executeTakeFirstOrThrow()).used_at > USE_MILLISECONDS;
    if (isUseDue || name !== undefined) {
      await write(services, async (transaction) => {
        const row = transaction.sql.updateTable('teachers').where('id', '=', teacher.id);
        await row.set({ name, used_at: transaction.now }).execute();
        if (name === undefined) return;
        for (const classId of await classIdsOf(transaction.sql, teacher.id))
          announceClass(transaction, classId);
      });
    }
    return { teacher: { ...teacher, name: name ?? teacher.name } };
  },

  newPhrase: ({ key }, services) =>
    write(services, async (transaction) => {
      const { sql, now } = transaction;
      const { id } = await requireTeacher(sql, key);
      await sql
        .deleteFrom('teacher_keys')
        .where('teacher_id', '=', id)
        .where((row) => row.or([row('is_phrase', '=', 1), row('hash', '<>', hashOfKey(key))]))
        .execute();
      const phrase = newPhrase();
      await addKey(sql, id, phrase, now);
      await keysChanged(transaction, id);
      return { phrase };
    }),
};

export const colleagueHandlers: RequestHandlers<Colleagues> = {
  invite: ({ key, classId }, services) =>
    write(services, async (transaction) => {
      const { teacher, schoolClass } = await requireOwnClass(
        transaction,
        { key, classId },
        services,
      );
      if (schoolClass.isNoClass) refuse('no-such-class');
      const [invitation, expiresAt] = [
        newPhrase(),
        transaction.now + LIMITS.daysToAcceptInvitation * DAY,
      ];
      const from = { class_id: classId, teacher_id: teacher.id };
      await transaction.sql
        .insertInto('invitations')
        .values({ hash: hashOfKey(invitation), ...from, expires_at: expiresAt, accepted_by: null })
        .execute();
      return { invitation, expiresAt };
    }),

  acceptInvitation: ({ key, invitation }, services) =>
    write(services, async (transaction) => {
      const { sql, now } = transaction;
      const { id } = await requireTeacher(sql, key);
      const { hash, class_id: classId } = await requireInvitation(sql, invitation, now);
      // A teacher who tries their own link does not use it up.
      if ((await teachersOf(sql, classId)).some(({ teacher_id }) => teacher_id === id))
        return { classId };
      const unused = sql
        .updateTable('invitations')
        .where('hash', '=', hash)
        .where('accepted_by', 'is', null);
      const { numUpdatedRows } = await unused.set({ accepted_by: id }).executeTakeFirst();
      if (!numUpdatedRows) refuse('wrong-invitation');
      await sql
        .insertInto('class_teachers')
        .values({ class_id: classId, teacher_id: id, is_owner: 0 })
        .execute();
      await invalidateRooms(transaction, { classId, isLive: true });
      announceClass(transaction, classId);
      return { classId };
    }),

  colleagues: ({ key, classId }, services) =>
    read(services, async (transaction) => {
      await requireOwnClass(transaction, { key, classId }, services);
      const colleagues = [];
      for (const { teacher_id, is_owner } of await teachersOf(transaction.sql, classId)) {
        colleagues.push({
          ...(await readTeacher(transaction.sql, teacher_id)),
          isOwner: is_owner === 1,
        });
      }
      return { colleagues };
    }),

  removeColleague: ({ key, classId, teacherId }, services) =>
    write(services, async (transaction) => {
      const { sql, notices } = transaction;
      await requireOwnClass(transaction, { key, classId }, services);
      const colleague = (await teachersOf(sql, classId)).find(
        ({ teacher_id }) => teacher_id === teacherId,
      );
      if (colleague?.is_owner) refuse('is-owner');
      // What they handed out would let them back in.
      for (const table of ['class_teachers', 'invitations', 'tablets'] as const) {
        await sql
          .deleteFrom(table)
          .where('class_id', '=', classId)
          .where('teacher_id', '=', teacherId)
          .execute();
      }
      await invalidateRooms(transaction, { classId });
      announceClass(transaction, classId);
      notices.push({ to: 'teacher', id: teacherId });
      return {};
    }),
};

export const listHandlers: RequestHandlers<Lists> = {
  async lists({ key }, { store: { sql } }) {
    const { id } = await requireTeacher(sql, key);
    const rows = await sql
      .selectFrom('teacher_lists')
      .select('summary')
      .where('teacher_id', '=', id)
      .execute();
    return { lists: rows.map(({ summary }) => JSON.parse(summary)) };
  },

  async list({ key, id }, { store: { sql } }) {
    const own = { teacher_id: (await requireTeacher(sql, key)).id, id };
    const query = sql
      .selectFrom('teacher_lists')
      .selectAll()
      .where((row) => row.and(own));
    const { summary, entries } = (await query.executeTakeFirst()) ?? refuse('no-such-list');
    return { list: { ...JSON.parse(summary), wordCount: undefined, entries: JSON.parse(entries) } };
  },

  saveLists: ({ key, lists }, services) =>
    write(services, async ({ sql }) => {
      const { id: teacher_id } = await requireTeacher(sql, key);
      for (const { entries, ...list } of lists) {
        const summary = JSON.stringify({ ...list, wordCount: entries.length });
        const row = { saved_at: list.savedAt, summary, entries: JSON.stringify(entries) };
        await sql
          .insertInto('teacher_lists')
          .values({ teacher_id, id: list.id, ...row })
          .onConflict((conflict) =>
            conflict
              .columns(['teacher_id', 'id'])
              .doUpdateSet(row)
              .where('teacher_lists.saved_at', '<', list.savedAt),
          )
          .execute();
        for (const id of mediaIdsOf(entries)) {
          const use = sql.insertInto('list_media').values({ teacher_id, list_id: list.id, id });
          await use.onConflict((conflict) => conflict.doNothing()).execute();
        }
      }
      const kept = await sql
        .selectFrom('teacher_lists')
        .select('id')
        .where('teacher_id', '=', teacher_id)
        .execute();
      const most = LIMITS.listsATeacher;
      return kept.length > most ? refuse('too-many-lists', { most }) : {};
    }),

  removeList: ({ key, id }, services) =>
    write(services, async ({ sql }) => {
      const own = { teacher_id: (await requireTeacher(sql, key)).id, id };
      await sql
        .deleteFrom('teacher_lists')
        .where((row) => row.and(own))
        .execute();
      return {};
    }),
};

async function addKey(sql: Sql, teacher_id: string, key: string, now: number): Promise<void> {
  await sql
    .insertInto('teacher_keys')
    .values({ hash: hashOfKey(key), teacher_id, is_phrase: Number(isPhrase(key)), added_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const devices = sql
    .selectFrom('teacher_keys')
    .select('hash')
    .where((row) => row.and({ teacher_id, is_phrase: 0 }));
  for (const { hash } of (await devices.orderBy('added_at', 'desc').execute()).slice(
    LIMITS.devicesATeacher,
  )) {
    await sql.deleteFrom('teacher_keys').where('hash', '=', hash).execute();
  }
}

/** A wall shows a room only while its key is good. */
async function keysChanged(transaction: Transaction, id: string): Promise<void> {
  for (const classId of await classIdsOf(transaction.sql, id)) {
    await invalidateRooms(transaction, { classId, isLive: true });
  }
  transaction.notices.push({ to: 'teacher', id });
}

/** Gives one teacher all that another has, and ends the other. */
async function takeOver({ sql }: Transaction, from: string, teacher_id: string): Promise<void> {
  const taught = sql.selectFrom('class_teachers').select('class_id');
  const owned = taught.where((row) => row.and({ teacher_id: from, is_owner: 1 }));
  await sql
    .deleteFrom('class_teachers')
    .where('teacher_id', '=', teacher_id)
    .where('class_id', 'in', owned)
    .execute();
  const classes = sql
    .updateTable('class_teachers')
    .set({ teacher_id })
    .where('teacher_id', '=', from);
  await classes.where('class_id', 'not in', taught.where('teacher_id', '=', teacher_id)).execute();
  const kept = sql.selectFrom('teacher_lists').select('id').where('teacher_id', '=', teacher_id);
  const lists = sql.updateTable('teacher_lists').set({ teacher_id }).where('teacher_id', '=', from);
  await lists.where('id', 'not in', kept).execute();
  for (const table of ['tablets', 'invitations'] as const) {
    await sql.updateTable(table).set({ teacher_id }).where('teacher_id', '=', from).execute();
  }
  await sql.deleteFrom('teachers').where('id', '=', from).execute();
}

async function requireInvitation(sql: Sql, invitation: string, now: number) {
  const query = sql.selectFrom('invitations').selectAll().where('hash', '=', hashOfKey(invitation));
  return (
    (await query.where('expires_at', '>', now).executeTakeFirst()) ?? refuse('wrong-invitation')
  );
}

function teachersOf(sql: Sql, classId: string) {
  const query = sql.selectFrom('class_teachers').selectAll().where('class_id', '=', classId);
  return query.orderBy('is_owner', 'desc').orderBy('teacher_id').execute();
}
