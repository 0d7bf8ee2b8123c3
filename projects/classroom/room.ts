// A class game as plain data. It holds every secret: only the views leave the server.
import type { Round, State } from 'guess-the-word/engine';
import type { ClassLink } from 'guess-the-word/records';
import type { Mode, Phase, WordMark } from './views';

export interface Rules {
  code: string;
  keyHash: string;
  mode: Mode;
  list: ClassLink;
  /** How many words of the list the variant can play. */
  wordCount: number;
  teams: number;
  seconds: number | null;
  closesAt: number | null;
}

export interface Room extends Rules {
  /** How many changes have been made to it. */
  revision: number;
  createdAt: number;
  phase: Phase;
  step: number;
  isLocked: boolean;
  /** Live: the words dealt so far. */
  deck: readonly string[];
  /** Live: the current word as it was dealt, and the teacher's clock for it. */
  word: { board: Board; seconds: number | null } | null;
  pausedAt: number | null;
  /** The length of all earlier pauses, in milliseconds. */
  pausedFor: number;
  seats: readonly Seat[];
}

export interface Seat {
  id: string;
  name: string;
  team: number | null;
  tokenHash: string;
  claim: Claim | null;
  isRemoved: boolean;
  moves: number;
  /** Tells a move that is sent again from another tab's move of the same number. */
  lastMove: string | null;
  /** Homework: the words dealt so far. */
  deck: readonly string[];
  board: Board | null;
  marks: readonly Finish[];
  points: number;
  isDone: boolean;
}

/** A new device's request for a seat. */
export interface Claim {
  tokenHash: string;
  check: string;
}

/** One pupil's round. Its times are in `playTime`. */
export interface Board {
  /** As the list spells it. */
  word: string;
  round: Round;
  state: State;
  since: number;
  /** The variant's own time limit. */
  deadline: number | null;
  mistakes: number;
  finish: Finish | null;
}

export interface Finish extends WordMark {
  mistakes: number;
  lives: number;
  /** The variant's own score. */
  score: number;
}

/** A clock that stands still in a pause. Rounds are played by it, so a pause stops all of theirs. */
export function playTime({ pausedAt, pausedFor }: Room, now: number): number {
  return (pausedAt ?? now) - pausedFor;
}

export const seatedIn = ({ seats }: Room) => seats.filter(({ isRemoved }) => !isRemoved);

/** The place of the word that this seat is on, from 1. */
export const placeOf = (room: Room, seat: Seat) => (room.mode === 'live' ? room : seat).deck.length;

/** When the teacher's clock runs out, in `playTime`. */
export function clockEndOf({ phase, word }: Room): number | null {
  return phase === 'word' && word?.seconds ? word.board.since + word.seconds * 1000 : null;
}

export function wrongAnswersIn({ turns }: Round): string[] {
  return turns
    .flatMap(({ guess, outcome }) =>
      guess.kind === 'answer' && outcome.filled.length === 0
        ? [[...guess.text].slice(0, 60).join('')]
        : [],
    )
    .slice(0, 3);
}
