// The rules of play, as one pure function.
import { Refused } from '../classes/tables';
import type { Problem } from '../problem';
import type { NumberedMove, PaceCommand } from '../protocol';
import { followWork } from './changed-work';
import { passTime } from './clocks';
import { goOnIfDue, withDueTime } from './friends';
import { move, type Moved } from './moves';
import { closeWord, goOn, teach } from './pace';
import {
  boardFor,
  clockEndOf,
  isLive,
  isRunning,
  playTime,
  seatedIn,
  withPlay,
  withSeats,
  type Board,
  type PlayContext,
  type Room,
} from './state';

export type Command =
  | ({ type: 'move'; tokenHash: string } & NumberedMove)
  | { type: 'teach'; command: PaceCommand }
  /** Only lets time pass, and takes up new seats and changes to the work. */
  | { type: 'wait' };

export interface Acted extends Moved {
  /** Even then the room may have changed, since time has passed. */
  problem?: Problem;
}

/** Another `room` than was given must be stored before anyone hears of it. */
export function act(before: Room, command: Command, context: PlayContext): Acted {
  let acted: Acted = { room: before };
  try {
    const current = goOnIfDue(passTime(followWork(before, context), context), context);
    acted = { room: closeIfFinished(seatNewcomers(current, context), context.now) };
    acted = decide(acted.room, command, context);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    acted.problem = error.problem;
  }
  const paced = withDueTime(closeIfFinished(acted.room, context.now), context.now);
  const room = withClosingTime(countWordsLeft(paced), before);
  return { ...acted, room: room === before ? room : { ...room, revision: before.revision + 1 } };
}

function decide(room: Room, command: Command, context: PlayContext): Moved {
  if (command.type === 'move') return move(room, command.tokenHash, command, context);
  return { room: command.type === 'teach' ? teach(room, command.command, context) : room };
}

function seatNewcomers(room: Room, context: PlayContext): Room {
  const at = playTime(room, context.now);
  const seated = withSeats(room, (seat) => {
    if (seat.play) return seat;
    const board = latecomersBoard(room, at);
    return withPlay(seat, { at, board: board && boardFor(seat, board) });
  });
  if (isLive(room) || !isRunning(room)) return seated;
  const { board, isDone } = seated.seats[0]!.play!;
  return board || isDone ? seated : goOn(seated, context);
}

/** The open word, with the whole of any time that the variant gives for it. */
function latecomersBoard({ pace }: Room, at: number): Board | null {
  if (pace.phase !== 'word' || !pace.word) return null;
  const { board } = pace.word;
  const { round, deadline, since } = board;
  if (!round.clock || deadline === null) return board;
  const clock = { ...round.clock, since: round.clock.since + at - since };
  return { ...board, round: { ...round, clock }, deadline: deadline + at - since };
}

function closeIfFinished(room: Room, now: number): Room {
  if (!isLive(room) || !isRunning(room)) return room;
  const seated = seatedIn(room);
  const haveAllFinished = seated.length > 0 && seated.every(({ play }) => play?.board?.finish);
  const isTimeUp = (clockEndOf(room) ?? Infinity) <= playTime(room, now);
  return haveAllFinished || isTimeUp ? closeWord(room, 'all', now) : room;
}

/** A live game's closing time is the time at which it ended. */
function withClosingTime(room: Room, before: Room): Room {
  const { work, pace } = room;
  const hasEnded = pace.endedAt !== null && pace.endedAt !== before.pace.endedAt;
  return hasEnded && work.closesAt !== pace.endedAt
    ? { ...room, work: { ...work, closesAt: pace.endedAt } }
    : room;
}

/** Words that a teacher's End cuts off do not count. Those left when homework closes do. */
function countWordsLeft(room: Room): Room {
  const { phase, toCome, dealtFrom } = room.pace;
  if (phase === 'ended' ? !isLive(room) : !dealtFrom) return room;
  return withSeats(room, (seat) => {
    const board = seat.play?.board;
    const isOnWord = phase === 'word' && board && (isLive(room) || !board.finish);
    const left = phase === 'ended' ? 0 : toCome + (isOnWord ? 1 : 0);
    const isFinished = left === 0;
    const isSame = left === seat.go.left && isFinished === seat.go.isFinished;
    return isSame ? seat : { ...seat, go: { ...seat.go, left, isFinished } };
  });
}
