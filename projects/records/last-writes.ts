import * as v from 'valibot';
import { defineFormat } from './format';

/** What a game had yet to store when its page was left. */
export interface LastWrites {
  /** The writes stand only over a save of one of these revisions. Null stands for no save. */
  buildsOn: readonly (string | null)[];
  /** Each save and result is in its own format. */
  writes: readonly { save: unknown; result?: unknown; discardAs?: string }[];
}

export const lastWritesFormat = defineFormat<LastWrites>(
  'last-writes',
  v.object({
    buildsOn: v.array(v.nullable(v.string())),
    writes: v.array(
      v.object({
        save: v.unknown(),
        result: v.optional(v.unknown()),
        discardAs: v.optional(v.string()),
      }),
    ),
  }),
);
