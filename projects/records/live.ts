import type { Move } from 'guess-the-word/engine';
import * as v from 'valibot';
import { count } from './fields';
import { defineStoredFormat, keepOurs } from './format';

/** A move that a class server has not yet answered. */
export interface WaitingMove {
  id: string;
  /** Given once, when its turn comes, so that every tab and every try sends the same. */
  number: number | null;
  /** The place of the word that it was made on. */
  word: number;
  move: Exclude<Move, { kind: 'timeout' }> | { kind: 'next' };
}

/** A pupil's place in a game on a class server, as their device keeps it. */
export interface KeptSeat {
  id: string;
  code: string;
  /** A guest's. It is empty for a pupil who is signed in, whose token no backup may carry. */
  token: string;
  /** A guest's, once the server has given the seat. */
  name: string;
  /** When it was last chosen, in milliseconds since 1970. Children may share a tablet. */
  savedAt: number;
  /** How many of its moves the server had stored at its last answer. */
  stored: number;
  waiting: readonly WaitingMove[];
}

/** A game on a class server, as its teacher's device keeps it. */
export interface HostedGame {
  code: string;
  key: string;
  mode: 'live' | 'homework';
  assignment: string;
  savedAt: number;
  /** Whether its results go into the markbook. */
  isMarked: boolean;
  /** By seat, a fingerprint of what the markbook has had. A result that is removed stays away. */
  collected: Readonly<Record<string, string>>;
}

const move = v.variant('kind', [
  v.object({ kind: v.literal('letter'), letter: v.string() }),
  v.object({ kind: v.literal('answer'), text: v.string() }),
  v.object({ kind: v.literal('action'), action: v.string() }),
  v.object({ kind: v.picklist(['reveal', 'hint', 'next']) }),
]);

export const keptSeatFormat = defineStoredFormat<KeptSeat>({
  name: 'kept-seat',
  schema: v.object({
    id: v.string(),
    code: v.string(),
    token: v.string(),
    name: v.string(),
    savedAt: v.number(),
    stored: count,
    waiting: v.array(v.object({ id: v.string(), number: v.nullable(count), word: count, move })),
  }),
  merge: keepOurs,
  loses: () => false,
});

export const hostedGameFormat = defineStoredFormat<HostedGame>({
  name: 'hosted-game',
  schema: v.object({
    code: v.string(),
    key: v.string(),
    mode: v.picklist(['live', 'homework']),
    assignment: v.string(),
    savedAt: v.number(),
    isMarked: v.boolean(),
    collected: v.record(v.string(), v.string()),
  }),
  merge: keepOurs,
  loses: () => false,
});
