import type { Round, Turn } from 'guess-the-word/engine';
import type { Board, Claim, Room, Rules, Seat } from './room';

/** What happened, with its outcome. Nothing is judged or drawn again when it is read back. */
export type RoomEvent =
  | { type: 'set'; to: Partial<Pick<Room, 'isLocked' | 'seconds' | 'closesAt'>> }
  | { type: 'paused' | 'resumed' | 'ended' | 'reopened' }
  | { type: 'opened'; board: Board }
  /** Whose word counts: everyone's, or only that of those who had finished it. */
  | { type: 'closed'; counts: 'all' | 'finished' }
  | ({ type: 'joined' } & Pick<Seat, 'id' | 'name' | 'team' | 'tokenHash'>)
  | SeatEvent;

export type SeatEvent = { seat: string } & (
  | { type: 'changed'; to: Partial<Pick<Seat, 'name' | 'team' | 'isRemoved' | 'tokenHash'>> }
  | { type: 'claimed'; claim: Claim | null }
  | { type: 'numbered'; move: string }
  | { type: 'dealt'; board: Board }
  | { type: 'done' }
  | {
      type: 'played';
      turn?: Turn;
      flags: Partial<Pick<Round, 'revealed' | 'hintAsked' | 'timedOut'>>;
      to: Pick<Board, 'state' | 'deadline' | 'mistakes' | 'finish'>;
    }
);

/** What one request did. It is stored whole or not at all. */
export interface Change {
  at: number;
  events: readonly RoomEvent[];
}

/** The first thing that is stored of a game. */
export interface Founding {
  at: number;
  rules: Rules;
}
