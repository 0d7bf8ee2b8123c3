// A board as data: rows of marked tiles, and marks for the keys.
import * as v from 'valibot';

export const MARKS = ['right', 'elsewhere', 'absent', 'wrong', 'fixed'] as const;

/** `wrong` does not say whether the letter is elsewhere. `fixed` is for a tile that is not judged. */
export type Mark = (typeof MARKS)[number];

// eslint-disable-next-line @typescript-eslint/consistent-type-definitions -- An interface would not fit into a round's facts.
export type MarkedTile = { text: string; mark: Mark };

export interface Board {
  rows: readonly (readonly MarkedTile[])[];
  /** By each key's `letter`. */
  keys?: Readonly<Record<string, Mark>>;
  /** Adds an empty row for each life that is left. The next try is written in the first of them. */
  isGrid?: boolean;
}

export const NO_BOARD: Required<Board> = { rows: [], keys: {}, isGrid: false };

const mark = v.picklist(MARKS);
export const boardShape = v.object({
  rows: v.array(v.array(v.object({ text: v.string(), mark }))),
  keys: v.optional(v.record(v.string(), mark)),
  isGrid: v.optional(v.boolean()),
});
