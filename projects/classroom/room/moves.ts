// A pupil's move: whether it is new, what the engine makes of it, and what it earns.
import type { Move, View } from 'guess-the-word/engine';
import { refuse } from '../classes/tables';
import { LIMITS } from '../limits';
import type { MoveReceipt, NumberedMove } from '../protocol';
import { goOn } from './pace';
import { pointsFor } from './points';
import { playRound, wrongAnswersIn } from './rounds';
import {
  clockEndOf,
  isLive,
  playTime,
  seatOf,
  withMark,
  withPlay,
  withSeats,
  type Finish,
  type PlayContext,
  type Room,
  type Seat,
} from './state';

export interface Moved {
  room: Room;
  receipt?: MoveReceipt;
  /** The engine's view after the move, which says why if the move was refused. */
  played?: View;
}

export function move(
  room: Room,
  tokenHash: string,
  sent: NumberedMove,
  context: PlayContext,
): Moved {
  const seat = seatOf(room, tokenHash);
  if (!seat?.tokenHashes.includes(tokenHash)) return refuse('no-seat');
  const { moves, lastMove, board } = seat.play!;
  const { phase, deck, pausedAt } = room.pace;
  const text = JSON.stringify([sent.word, sent.move]);
  const numbered = (moved: Room) =>
    withSeats(moved, (one) =>
      one.go.id === seat.go.id ? withPlay(one, { moves: moves + 1, lastMove: text }) : one,
    );
  if (sent.number === moves && text === lastMove) return { room, receipt: 'kept' };
  if (seat.isRemoved) refuse('removed');
  if (phase === 'ended') refuse('ended');
  if ((room.work.opensAt ?? 0) > context.now) refuse('not-open-yet');
  const isCurrent = sent.number === moves + 1 && sent.word === deck.length;
  const starts = room.work.friends && phase === 'lobby' && sent.move.kind === 'next';
  if (starts) return { room: numbered(goOn(room, context)), receipt: 'kept' };
  if (!isCurrent || phase !== 'word' || !board) return { room, receipt: 'overtaken' };
  const isTimeUp = (clockEndOf(room, seat) ?? Infinity) <= playTime(room, context.now);
  if (isTimeUp) return { room, receipt: 'overtaken' };
  if (pausedAt !== null) refuse('paused');
  const { move: made } = sent;
  if (made.kind === 'action' && board.round.turns.length >= LIMITS.movesAWord) {
    refuse('too-many-moves');
  }

  const after =
    made.kind === 'next' ? next(room, seat, context) : playOn(room, seat, made, context);
  if (after.room === room) return { ...after, receipt: 'unchanged' };
  return { ...after, room: numbered(after.room), receipt: 'kept' };
}

export function playOn(room: Room, seat: Seat, made: Move, context: PlayContext): Moved {
  const before = seat.play!.board!;
  const at = playTime(room, context.now);
  const moment = { random: context.random, now: at };
  const { view, round } = playRound(context.source, before.round, made, moment);
  const isAskedAgain = made.kind === 'hint' && before.round.hintAsked;
  if (view.refusal || isAskedAgain) return { room, played: view };

  const { state, deadline, mistakes, score } = view;
  const isWon = state === 'won';
  const finish: Finish | null =
    state === 'playing' || before.finish
      ? before.finish
      : {
          word: before.word,
          mark: isWon ? mistakes : null,
          wrote: wrongAnswersIn(round),
          points: isWon ? pointsFor(mistakes, isLive(room) ? at - before.since : Infinity) : 0,
          score,
        };
  const moved = withPlay(seat, {
    at,
    board: { ...before, round, state, deadline, mistakes, finish },
  });
  // A live word is marked when it closes, since the teacher may yet skip it.
  const isMarked = finish !== before.finish && !isLive(room);
  const after = isMarked ? withMark(moved, finish!, context.now) : moved;
  return { room: withSeats(room, (one) => (one === seat ? after : one)), played: view };
}

/** In homework. To go on from an unfinished word is to give it up, as in a class link. */
function next(room: Room, seat: Seat, context: PlayContext): Moved {
  const { board, isDone } = seat.play!;
  if (isLive(room) || isDone) return { room };
  const finished = board!.finish ? room : playOn(room, seat, { kind: 'reveal' }, context).room;
  return { room: goOn(finished, context) };
}
