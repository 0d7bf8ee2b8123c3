// Who is asking, and what they may reach. Every request begins with one of these.
import {
  refuse,
  requireClass,
  type Answer,
  type Request,
  type RequestName,
  type Teacher,
  type TeacherPass,
} from 'guess-the-word/classroom';
import type { Connection, ServerContext } from '../context';
import type { Listeners } from '../listeners';
import type { RateLimiter } from '../rate-limiter';
import type { OpenRooms } from '../rooms/open-rooms';
import type { WordSources } from '../rooms/word-sources';
import { hasHash, hashOf, hashOfKey } from '../secrets';
import { SqlClassTables } from '../store/class-tables';
import type { Sql } from '../store/database';
import { findWork, teacherKeyHashes, type StoredWork } from '../store/room-tables';
import type { Transaction } from '../store/transaction';

export interface Services extends ServerContext {
  rooms: OpenRooms;
  sources: WordSources;
  listeners: Listeners;
  passphrase?: string;
  /** Of new teachers and games, by address. */
  newcomers: RateLimiter;
}

export interface Caller {
  connection: Connection;
  address: string;
}

/** A handler throws `Refused` for a problem. */
export type RequestHandlers<Names extends RequestName> = {
  [Name in Names]: (
    request: Request<Name>,
    services: Services,
    caller: Caller,
  ) => Promise<Answer<Name>>;
};

export function checkPassphrase(given: string | undefined, { passphrase }: Services): void {
  if (passphrase && !hasHash(given ?? '', hashOf(passphrase))) refuse('wrong-passphrase');
}

export async function findTeacher(sql: Sql, key: string): Promise<Teacher | undefined> {
  const row = await sql
    .selectFrom('teacher_keys')
    .select('teacher_id')
    .where('hash', '=', hashOfKey(key))
    .executeTakeFirst();
  return row && readTeacher(sql, row.teacher_id);
}

export async function readTeacher(sql: Sql, id: string): Promise<Teacher> {
  const phrases = sql.selectFrom('teacher_keys').select('hash').where('is_phrase', '=', 1);
  const { name, phrase } = await sql
    .selectFrom('teachers')
    .select(['name', phrases.where('teacher_id', '=', id).limit(1).as('phrase')])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return { id, name, hasPhrase: phrase !== null };
}

export async function requireTeacher(sql: Sql, key: string): Promise<Teacher> {
  return (await findTeacher(sql, key)) ?? refuse('not-signed-in');
}

/** The classes as this teacher sees them. */
export async function tablesOf(
  transaction: Transaction,
  key: string,
  { keepsDays }: ServerContext,
) {
  const teacher = await requireTeacher(transaction.sql, key);
  return { teacher, tables: new SqlClassTables(transaction, { teacherId: teacher.id }, keepsDays) };
}

/** A class that this teacher teaches. */
export async function requireOwnClass(
  transaction: Transaction,
  { key, classId }: { key: string; classId: string },
  server: ServerContext,
) {
  const { teacher, tables } = await tablesOf(transaction, key, server);
  return { teacher, schoolClass: await requireClass(tables, classId) };
}

export async function requireWork(sql: Sql, code: string): Promise<StoredWork> {
  const stored = await findWork(sql, code);
  return stored?.isPresent ? stored : refuse('no-such-game');
}

/** Also one that is removed, so that it can be brought back. */
export async function requireOwnWork(sql: Sql, { code, key }: TeacherPass): Promise<StoredWork> {
  const stored = (await findWork(sql, code)) ?? refuse('no-such-game');
  const isOwn = (await teacherKeyHashes(sql, stored)).includes(hashOfKey(key));
  return isOwn ? stored : refuse('wrong-key');
}
