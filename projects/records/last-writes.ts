// What a page had yet to store when it was left. It waits in Web Storage for the next page.
import * as v from 'valibot';
import { defineFormat } from './format';

export interface PendingWrite {
  key: string;
  /** The revisions that it may replace. Null stands for no record. */
  buildsOn: readonly (string | null)[];
  /** The record in its own format. Missing where it is deleted. */
  stored?: unknown;
}

const revisions = v.array(v.nullable(v.string()));

export const pendingWritesFormat = defineFormat<readonly PendingWrite[]>(
  'pending-writes',
  v.array(v.object({ key: v.string(), buildsOn: revisions, stored: v.optional(v.unknown()) })),
);

/** As release 1 left one game's moves. */
interface LastWrites {
  buildsOn: readonly (string | null)[];
  /** Each save and result is in its own format. */
  writes: readonly { save: unknown; result?: unknown; discardAs?: string }[];
}

export const lastWritesFormat = defineFormat<LastWrites>(
  'last-writes',
  v.object({
    buildsOn: revisions,
    writes: v.array(
      v.object({
        save: v.unknown(),
        result: v.optional(v.unknown()),
        discardAs: v.optional(v.string()),
      }),
    ),
  }),
);
