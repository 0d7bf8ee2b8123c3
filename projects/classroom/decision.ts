import type { View } from 'guess-the-word/engine';
import type { RoomEvent } from './events';
import type { Problem } from './problem';
import type { MoveReceipt } from './protocol';

/** What a request leads to. With no events, nothing changes. */
export type Decision = Decided | Problem;

export interface Decided {
  ok: true;
  events: RoomEvent[];
  receipt?: MoveReceipt;
  /** The engine's view after a move, which says why if the move was refused. */
  played?: View;
}

export const happens = (...events: RoomEvent[]): Decided => ({ ok: true, events });
