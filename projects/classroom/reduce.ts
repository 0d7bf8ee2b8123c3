import type { Change, Founding, RoomEvent, SeatEvent } from './events';
import { playTime, wrongAnswersIn, type Board, type Finish, type Room, type Seat } from './room';

export function foundRoom({ at, rules }: Founding): Room {
  return {
    ...rules,
    revision: 0,
    createdAt: at,
    phase: rules.mode === 'live' ? 'lobby' : 'word',
    step: 0,
    isLocked: false,
    deck: [],
    word: null,
    pausedAt: null,
    pausedFor: 0,
    seats: [],
  };
}

export function applyChange(room: Room, { at, events }: Change): Room {
  return { ...reduceAll(room, events, at), revision: room.revision + 1 };
}

export function reduceAll(room: Room, events: readonly RoomEvent[], at: number): Room {
  return events.reduce((before, event) => reduce(before, event, at), room);
}

function reduce(room: Room, event: RoomEvent, at: number): Room {
  const step = room.step + 1;
  switch (event.type) {
    case 'set':
      return { ...room, ...event.to };
    case 'paused':
      return { ...room, pausedAt: at };
    case 'resumed':
      return { ...room, pausedAt: null, pausedFor: at - playTime(room, at) };
    case 'opened': {
      const { board } = event;
      const seats = room.seats.map((seat) => ({ ...seat, board }));
      const word = { board, seconds: room.seconds };
      return { ...room, phase: 'word', step, deck: [...room.deck, board.word], word, seats };
    }
    case 'closed': {
      const seats = room.seats.map((seat) => closeWord(seat, event.counts, at));
      return { ...room, phase: 'answer', step, seats };
    }
    case 'ended':
      return { ...room, phase: 'ended', step };
    case 'reopened':
      return { ...room, phase: 'word', step };
    case 'joined': {
      const { id, name, team, tokenHash } = event;
      const seat = { ...EMPTY_SEAT, id, name, team, tokenHash, board: latecomersBoard(room, at) };
      return { ...room, seats: [...room.seats, seat] };
    }
    default: {
      const seats = room.seats.map((seat) =>
        seat.id === event.seat ? reduceSeat(seat, event, room) : seat,
      );
      return { ...room, seats };
    }
  }
}

const EMPTY_SEAT = {
  claim: null,
  isRemoved: false,
  moves: 0,
  lastMove: null,
  deck: [],
  marks: [],
  points: 0,
  isDone: false,
};

function reduceSeat(seat: Seat, event: SeatEvent, { mode }: Room): Seat {
  switch (event.type) {
    case 'changed':
      return { ...seat, ...event.to };
    case 'claimed':
      return { ...seat, claim: event.claim };
    case 'numbered':
      return { ...seat, moves: seat.moves + 1, lastMove: event.move };
    case 'dealt':
      return { ...seat, deck: [...seat.deck, event.board.word], board: event.board };
    case 'done':
      return { ...seat, isDone: true };
    case 'played': {
      const { turn, flags, to } = event;
      const { round, finish } = seat.board!;
      const turns = turn ? [...round.turns, turn] : round.turns;
      const board = { ...seat.board!, ...to, round: { ...round, ...flags, turns } };
      const isHandedIn = mode === 'homework' && !finish && to.finish;
      return isHandedIn ? marked({ ...seat, board }, to.finish!) : { ...seat, board };
    }
  }
}

function marked(seat: Seat, finish: Finish): Seat {
  return { ...seat, marks: [...seat.marks, finish], points: seat.points + finish.points };
}

function closeWord(seat: Seat, counts: 'all' | 'finished', at: number): Seat {
  if (!seat.board) return seat;
  const { word, round, state, mistakes, finish } = seat.board;
  const missed = { word, mark: null, points: 0, score: 0, mistakes, lives: round.lives };
  const result = finish ?? { ...missed, wrote: wrongAnswersIn(round), finishedAt: at };
  const shown = { ...round, revealed: true, ...(state === 'playing' && { timedOut: true }) };
  const board: Board =
    state === 'won' ? seat.board : { ...seat.board, round: shown, state: 'revealed' };
  const isCounted = finish !== null || (counts === 'all' && !seat.isRemoved);
  return isCounted ? marked({ ...seat, board }, result) : { ...seat, board };
}

/** The open word, with the whole of any time that the variant gives for it. */
function latecomersBoard(room: Room, at: number): Board | null {
  if (room.phase !== 'word' || !room.word) return null;
  const { board } = room.word;
  const { round, deadline, since } = board;
  if (!round.clock || deadline === null) return board;
  const late = playTime(room, at) - since;
  const clock = { ...round.clock, since: round.clock.since + late };
  return { ...board, round: { ...round, clock }, deadline: deadline + late };
}
