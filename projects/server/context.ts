import type { Random, Variant } from 'guess-the-word/engine';
import type { Socket } from 'socket.io';
import type { ServerEvents } from 'guess-the-word/classroom';
import type { Store } from './store/store';
import type { Notice, Transaction } from './store/transaction';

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

/** Runs the work in one transaction, and then tells those whom it concerns. */
export async function write<Result>(context: ServerContext, work: Work<Result>): Promise<Result> {
  const { store } = context;
  let notices: Notice[] = [];
  const result = await store.write((sql) =>
    work({ sql, now: context.now(), locksRows: store.isShared, notices: (notices = []) }),
  );
  await context.publish(notices);
  return result;
}

export function read<Result>({ store, now }: ServerContext, work: Work<Result>): Promise<Result> {
  return store.read((sql) => work({ sql, now: now(), locksRows: false, notices: [] }));
}
