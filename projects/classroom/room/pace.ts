// Opening and closing words: at the teacher's command in a live game, and the pupil's in homework.
import type { PaceCommand } from '../protocol';
import { deal, wrongAnswersIn } from './rounds';
import {
  boardFor,
  isLive,
  isRunning,
  playTime,
  withMark,
  withPace,
  withPhase,
  withPlay,
  withSeats,
  type Board,
  type PlayContext,
  type Room,
  type Seat,
} from './state';

export function teach(room: Room, command: PaceCommand, context: PlayContext): Room {
  const { now } = context;
  const { phase, step } = room.pace;
  switch (command.type) {
    case 'clock':
      return withPace(room, { seconds: command.seconds });
    case 'pause':
      return isRunning(room) ? withPace(room, { pausedAt: now }) : room;
    case 'resume':
      return resume(room, now);
    case 'end':
      return phase === 'ended' ? room : end(room, now, now);
    case 'next':
      if (phase === 'ended' || command.step !== step) return room;
      return phase === 'word' ? closeWord(room, 'all', now) : goOn(room, context);
    case 'skip':
      return phase === 'word' && command.step === step ? goOn(room, context) : room;
  }
}

function resume(room: Room, now: number): Room {
  if (room.pace.pausedAt === null) return room;
  return withPace(room, { pausedAt: null, pausedFor: now - playTime(room, now) });
}

/** To the next word, or past the last. */
export function goOn(paused: Room, context: PlayContext): Room {
  const { source, random, now } = context;
  const room = resume(paused, now);
  const { deck, toCome } = room.pace;
  if (toCome === 0) {
    if (isLive(room)) return withPhase(room, 'ended', { endedAt: now });
    return withSeats(room, (seat) => withPlay(seat, { isDone: true }));
  }
  const board = deal(source, deck, { random, now: playTime(room, now) });
  return openWord(withPace(room, { deck: [...deck, board.word], toCome: toCome - 1 }), board);
}

export function openWord(room: Room, board: Board): Room {
  const word = isLive(room) ? { board, seconds: room.pace.seconds } : null;
  return withSeats(withPhase(room, 'word', { word }), (seat) =>
    withPlay(seat, { board: boardFor(seat, board), at: board.since }),
  );
}

/** Ends a live game. Its open word counts for those who have finished it. */
export function end(room: Room, endedAt: number, now: number): Room {
  const closed = room.pace.phase === 'word' ? closeWord(room, 'finished', now) : room;
  return withPhase(closed, 'ended', { endedAt });
}

/** Shows a live word's answer, and marks those for whom it counts. */
export function closeWord(room: Room, counts: 'all' | 'finished' | 'nobody', now: number): Room {
  function close(seat: Seat): Seat {
    const board = seat.play?.board;
    if (!board) return seat;
    const { word, round, state, finish } = board;
    const shown = { ...round, revealed: true, ...(state === 'playing' && { timedOut: true }) };
    const wasAway = !finish && round.turns.length === 0;
    const closed = withPlay(seat, {
      wasAway,
      board: state === 'won' ? board : { ...board, round: shown, state: 'revealed' },
    });
    const isCounted = finish ? counts !== 'nobody' : counts === 'all' && !seat.isRemoved;
    const missed = { word, mark: null, wrote: wrongAnswersIn(round), points: 0, score: 0 };
    return isCounted ? withMark(closed, finish ?? missed, now) : closed;
  }
  return withSeats(withPhase(resume(room, now), 'answer'), close);
}
