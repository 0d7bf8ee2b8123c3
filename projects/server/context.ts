import type { Random, Variant } from 'guess-the-word/engine';
import type { Socket } from 'socket.io';
import type { ServerEvents } from 'guess-the-word/classroom';
import type { Sql } from './store/database';
import type { Store } from './store/store';
import { recordUse, USE_MILLISECONDS, type Notice, type Transaction } from './store/transaction';

export type Connection = Socket<Record<string, never>, ServerEvents>;

/** What every part of one server shares. */
export interface ServerContext {
  store: Store;
  variants: ReadonlyMap<string, Variant>;
  keepsDays: number;
  random: Random;
  now(): number;
  /** Milliseconds on a clock that nobody can set. */
  uptime(): number;
  /** The `uptime` at which this server came up. */
  startedAt: number;
  /** Tells every process. Resolves once this one's rooms have followed. */
  publish(notices: readonly Notice[]): Promise<void>;
  report(error: unknown): void;
}

type Work<Result> = (transaction: Transaction) => Promise<Result>;

/**
 * Runs the work in one transaction, and then tells those whom it concerns. What whole classes send
 * at once names its sender, and shares a disk sync with others.
 */
export async function write<Result>(
  context: ServerContext,
  work: Work<Result>,
  sender?: string,
): Promise<Result> {
  const { store } = context;
  let notices: Notice[] = [];
  const run = (sql: Sql) =>
    work({ sql, now: context.now(), locksRows: store.isShared, notices: (notices = []) });
  const result = await (sender ? store.writeBatched(sender, run) : store.write(run));
  await context.publish(notices);
  return result;
}

export function read<Result>({ store, now }: ServerContext, work: Work<Result>): Promise<Result> {
  return store.read((sql) => work({ sql, now: now(), locksRows: false, notices: [] }));
}

/** To read a class, or one assignment of it, is to use it too. */
export async function noteUse(context: ServerContext, classId: string, assignmentId?: string) {
  const { sql } = context.store;
  const row: { used_at: number; code?: string } | undefined = await (
    assignmentId
      ? sql
          .selectFrom('assignments')
          .select(['used_at', 'code'])
          .where((one) => one.and({ class_id: classId, id: assignmentId }))
      : sql.selectFrom('classes').select('used_at').where('id', '=', classId)
  ).executeTakeFirst();
  if (!row || context.now() - row.used_at <= USE_MILLISECONDS) return;
  // On a full disk a teacher can still read.
  await write(context, ({ sql, now }) => recordUse(sql, now, classId, row.code)).catch(
    context.report,
  );
}
