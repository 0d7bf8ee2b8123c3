// A seat's unanswered moves. Only the first has a number, and it keeps that until it is answered.
import type { KeptSeat, WaitingMove } from 'guess-the-word/records';

/** `stored` is how many moves this tab knows the server to have. Another tab may know better. */
export function withMove(seat: KeptSeat, move: Omit<WaitingMove, 'number'>, stored: number) {
  return numbered({
    ...seat,
    stored: Math.max(seat.stored, stored),
    waiting: [...seat.waiting, { ...move, number: null }],
  });
}

/**
 * A late answer, to a move that another tab has seen to, changes nothing. A server that was restored
 * from a backup is behind the move's number and has not taken it, so it goes again under the next.
 */
export function withAnswer(seat: KeptSeat, sent: WaitingMove, stored?: number): KeptSeat {
  const [first, ...rest] = seat.waiting;
  if (first?.id !== sent.id || first.number !== sent.number) return seat;
  const waiting = isAhead(sent, stored) ? [{ ...first, number: null }, ...rest] : rest;
  return numbered({ ...seat, stored: stored ?? seat.stored, waiting });
}

export function isAhead({ number }: WaitingMove, stored = Infinity): boolean {
  return number! > stored + 1;
}

function numbered(seat: KeptSeat): KeptSeat {
  const [first, ...rest] = seat.waiting;
  if (first?.number !== null) return seat;
  return { ...seat, waiting: [{ ...first, number: seat.stored + 1 }, ...rest] };
}
