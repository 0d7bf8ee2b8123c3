import type { Move, View } from 'guess-the-word/engine';
import { happens, type Decided, type Decision } from './decision';
import type { RoomEvent } from './events';
import { deal, play, type Host } from './games';
import { LIMITS } from './limits';
import { pointsFor } from './points';
import { problem } from './problem';
import type { MoveReceipt, NumberedMove } from './protocol';
import { placeOf, playTime, wrongAnswersIn, type Room, type Seat } from './room';

const only = (receipt: MoveReceipt): Decided => ({ ...happens(), receipt });

export function move(room: Room, tokenHash: string, sent: NumberedMove, host: Host): Decision {
  const seat = room.seats.find((taken) => taken.tokenHash === tokenHash);
  if (!seat) return problem('no-seat');
  const text = JSON.stringify([sent.word, sent.move]);
  if (sent.number === seat.moves && text === seat.lastMove) return only('kept');
  if (seat.isRemoved) return problem('removed');
  if (room.phase === 'ended') return problem('ended');
  const isCurrent = sent.number === seat.moves + 1 && sent.word === placeOf(room, seat);
  if (!isCurrent || room.phase !== 'word' || !seat.board) return only('overtaken');
  if (room.pausedAt !== null) return problem('paused');

  const { move: made } = sent;
  const isEndless = seat.board.round.turns.length >= LIMITS.movesAWord && made.kind === 'action';
  if (isEndless) return problem('too-many-moves');
  const decision = made.kind === 'next' ? goOn(room, seat, host) : playOn(room, seat, made, host);
  if (!decision.ok) return decision;
  if (decision.events.length === 0) return { ...decision, receipt: 'unchanged' };
  const numbered: RoomEvent = { type: 'numbered', seat: seat.id, move: text };
  return { ...decision, events: [numbered, ...decision.events], receipt: 'kept' };
}

export function playOn(room: Room, seat: Seat, made: Move, host: Host): Decided {
  const board = seat.board!;
  const now = playTime(room, host.now);
  const { view, round } = play(room.list, board.round, made, { ...host, now });
  const isAskedAgain = made.kind === 'hint' && board.round.hintAsked;
  if (view.refusal || isAskedAgain) return { ...happens(), played: view };

  const { state, deadline, mistakes } = view;
  const ended = state !== 'playing' && {
    ...resultOf(view, room.mode === 'live' ? now - board.since : Infinity),
    word: board.word,
    wrote: wrongAnswersIn(round),
    finishedAt: host.now,
  };
  const { revealed, hintAsked, timedOut } = round;
  const event: RoomEvent = {
    type: 'played',
    seat: seat.id,
    ...(round.turns.length > board.round.turns.length && { turn: round.turns.at(-1) }),
    flags: {
      ...(revealed && { revealed }),
      ...(hintAsked && { hintAsked }),
      ...(timedOut && { timedOut }),
    },
    to: { state, deadline, mistakes, finish: board.finish ?? (ended || null) },
  };
  return { ...happens(event), played: view };
}

function resultOf({ state, mistakes, lives, score }: View, milliseconds: number) {
  const isWon = state === 'won';
  const points = isWon ? pointsFor(mistakes, milliseconds) : 0;
  return { mark: isWon ? mistakes : null, points, mistakes, lives, score };
}

/** In homework. To go on from an unfinished word is to give it up, as in a class link. */
function goOn(room: Room, seat: Seat, host: Host): Decision {
  if (room.mode === 'live' || seat.isDone) return happens();
  const { events } = seat.board!.finish ? happens() : playOn(room, seat, { kind: 'reveal' }, host);
  if (seat.deck.length >= room.wordCount)
    return happens(...events, { type: 'done', seat: seat.id });
  const dealt = deal(room.list, seat.deck, host);
  return dealt.ok
    ? happens(...events, { type: 'dealt', seat: seat.id, board: dealt.board })
    : dealt;
}
