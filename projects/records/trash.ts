import * as v from 'valibot';
import { defineStoredFormat, keepOurs } from './format';

/** Something that was deleted or replaced, kept so that it can be brought back. */
export interface Discarded {
  /** Milliseconds since 1970. */
  deletedAt: number;
  /** What it is, such as `list` or `result`. */
  kind: string;
  /** Its name, as its owner knows it. */
  label: string;
  /** Whole records, each in its own format. */
  records: readonly { key: string; stored: unknown }[];
  /** For a part of a record, such as one word of a list: what its kind needs to put it back. */
  part?: unknown;
}

export const trashFormat = defineStoredFormat<Discarded>({
  name: 'trash',
  schema: v.object({
    deletedAt: v.number(),
    kind: v.string(),
    label: v.string(),
    records: v.array(v.object({ key: v.string(), stored: v.unknown() })),
    part: v.optional(v.unknown()),
  }),
  merge: keepOurs,
  loses: () => false,
});
