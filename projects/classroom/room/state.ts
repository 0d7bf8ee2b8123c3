// A game in play as plain data. It holds every secret: only the views leave the server.
import type { Entry, Random, Round, State, Variant } from 'guess-the-word/engine';
import type { ClassSettings, Support, WordMark } from 'guess-the-word/records';
import type { GoSummary } from '../classes/marks';
import type { GameInfo, Phase, Player } from '../views';

/** Those who play at one pace: all who are in a live game, or one pupil at their homework. */
export interface Room {
  /** Rises with each change, whoever makes it. */
  revision: number;
  work: Work;
  pace: Pace;
  seats: readonly Seat[];
}

/** The assignment, without its words. */
export interface Work extends Omit<GameInfo, 'phase' | 'wordCount'> {
  classId: string;
  assignmentId: string;
  opensAt: number | null;
  /** Changes whenever the words or the settings do. */
  edition: string;
}

export interface Pace {
  phase: Phase;
  step: number;
  /** The words dealt so far, and how many are still to come. */
  deck: readonly string[];
  toCome: number;
  /** Live: the current word as it was dealt, and the teacher's clock for it. */
  word: { board: Board; seconds: number | null } | null;
  /** Live: the clock for the coming words. */
  seconds: number | null;
  pausedAt: number | null;
  /** All the time that did not pass for the players, in milliseconds. */
  pausedFor: number;
  /** Live: the closing time that it ended with. Any other opens it again. */
  endedAt: number | null;
  /** Among friends: when this step ends by itself, in `playTime`. */
  dueAt?: number | null;
  /** What the boards were dealt from. Null until the work has been looked at. */
  dealtFrom: { edition: string; settings: ClassSettings } | null;
}

export interface Seat {
  /** Its id is the seat's too. */
  go: GoSummary;
  name: string;
  team: number | null;
  isRemoved: boolean;
  supports?: readonly Support[];
  /** Of each device that may play it. */
  tokenHashes: readonly string[];
  /** New devices that ask for it. */
  claims: readonly { tokenHash: string; check: string }[];
  /** Null until the rules have seen the seat. */
  play: Play | null;
}

export interface Play {
  moves: number;
  /** Tells a move that is sent again from another tab's move of the same number. */
  lastMove: string | null;
  /** When the board last changed, in `playTime`. */
  at: number;
  board: Board | null;
  /** The go's latest mark. One change gives a seat at most one. */
  latest: WordMark | null;
  points: number;
  /** The variant's own. */
  score: number;
  isDone: boolean;
  /** Live: whether they let the last word pass without a move. */
  wasAway?: boolean;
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
  points: number;
  score: number;
}

/** An assignment's words, and its variant. */
export interface WordSource {
  variant: Variant;
  settings: ClassSettings;
  entries: readonly Entry[];
  /** The words that suit the variant. */
  playable: ReadonlySet<string>;
}

/** All that the rules take from outside. */
export interface PlayContext {
  source: WordSource;
  random: Random;
  /** Milliseconds since 1970. */
  now: number;
  /** When this server came up. */
  upSince: number;
  /** By how many milliseconds its clock was set back since it last looked at this room. */
  setBack: number;
}

export const NEW_PACE: Pace = {
  phase: 'lobby',
  step: 0,
  deck: [],
  toCome: 0,
  word: null,
  seconds: null,
  pausedAt: null,
  pausedFor: 0,
  endedAt: null,
  dealtFrom: null,
};

export const NEW_PLAY: Play = {
  moves: 0,
  lastMove: null,
  at: 0,
  board: null,
  latest: null,
  points: 0,
  score: 0,
  isDone: false,
};

/** A clock that stands still in a pause. Rounds are played by it, so a pause stops all of theirs. */
export function playTime({ pace }: Room, now: number): number {
  return (pace.pausedAt ?? now) - pace.pausedFor;
}

export const MORE_LIVES = 3;
const MORE_TIME = 1.5;

const timeScaleOf = ({ supports }: Seat) => (supports?.includes('moreTime') ? MORE_TIME : 1);

/** When the teacher's clock runs out, in `playTime`: for one seat, or for the last who still guesses. */
export function clockEndOf({ pace, seats, work }: Room, seat?: Seat): number | null {
  const { phase, word, dueAt = null } = pace;
  if (phase === 'word' && work.friends) return dueAt;
  if (phase !== 'word' || !word?.seconds) return null;
  const playing = seat
    ? [seat]
    : seats.filter((one) => one.supports && !one.isRemoved && !one.play?.board?.finish);
  return word.board.since + word.seconds * 1000 * Math.max(1, ...playing.map(timeScaleOf));
}

/** A word as it is dealt to this seat. */
export function boardFor(seat: Seat, board: Board): Board {
  if (!seat.supports?.length) return board;
  const { round, deadline } = board;
  const lives = round.lives + (seat.supports.includes('moreLives') ? MORE_LIVES : 0);
  if (!round.clock || deadline === null) return { ...board, round: { ...round, lives } };
  const clock = { ...round.clock, seconds: round.clock.seconds * timeScaleOf(seat) };
  return {
    ...board,
    round: { ...round, lives, clock },
    deadline: clock.since + clock.seconds * 1000,
  };
}

export const isLive = ({ work }: Room) => work.mode === 'live';
export const isRunning = ({ pace }: Room) => pace.phase === 'word' && pace.pausedAt === null;
export const seatedIn = ({ seats }: Room) => seats.filter(({ isRemoved }) => !isRemoved);

/** The seat that this token holds, or has asked for. */
export function seatOf({ seats }: Room, tokenHash: string): Seat | undefined {
  const isOwn = ({ tokenHashes, claims }: Seat) =>
    tokenHashes.includes(tokenHash) || claims.some((claim) => claim.tokenHash === tokenHash);
  return seats.find((seat) => !seat.isRemoved && isOwn(seat)) ?? seats.find(isOwn);
}

export function playerOf(room: Room, seat: Seat): Player {
  return { id: seat.go.id, name: seat.name, team: seat.team, character: room.seats.indexOf(seat) };
}

export const withPace = (room: Room, change: Partial<Pace>): Room => ({
  ...room,
  pace: { ...room.pace, ...change },
});

export const withPhase = (room: Room, phase: Phase, change: Partial<Pace> = {}) =>
  withPace(room, {
    ...change,
    phase,
    step: room.pace.step + 1,
    ...(room.work.friends && { dueAt: null }),
  });

/** What has not changed stays the same object, which is how the store knows what to write. */
export function withSeats(room: Room, change: (seat: Seat) => Seat): Room {
  const seats = room.seats.map(change);
  return seats.every((seat, at) => seat === room.seats[at]) ? room : { ...room, seats };
}

export const withPlay = (seat: Seat, change: Partial<Play>): Seat => ({
  ...seat,
  play: { ...(seat.play ?? NEW_PLAY), ...change },
});

export function withMark(seat: Seat, { points, score, ...latest }: Finish, now: number): Seat {
  const { go, play } = seat;
  return {
    ...withPlay(seat, { latest, points: play!.points + points, score: play!.score + score }),
    go: {
      ...go,
      played: go.played + 1,
      right: go.right + Number(latest.mark !== null),
      rightFirstTime: go.rightFirstTime + Number(latest.mark === 0),
      playedAt: now,
    },
  };
}
