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

/** A late answer, to a move that another tab has seen to, changes nothing. */
export function withAnswer(seat: KeptSeat, id: string, stored = seat.stored): KeptSeat {
  if (seat.waiting[0]?.id !== id) return seat;
  return numbered({ ...seat, stored, waiting: seat.waiting.slice(1) });
}

function numbered(seat: KeptSeat): KeptSeat {
  const [first, ...rest] = seat.waiting;
  if (first?.number !== null) return seat;
  return { ...seat, waiting: [{ ...first, number: seat.stored + 1 }, ...rest] };
}
