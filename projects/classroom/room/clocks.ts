// What time does to a room. Only time that the players really had counts against them.
import { playOn } from './moves';
import { closeWord } from './pace';
import {
  clockEndOf,
  isLive,
  isRunning,
  playTime,
  withPace,
  type PlayContext,
  type Room,
  type Seat,
} from './state';

/** A server that is up looks at a clock as it runs out. Later than this, it was away. */
const LATE_MILLISECONDS = 3000;
/** How long after a start the pupils' devices are back. */
const RECONNECT_MILLISECONDS = 5000;
/** Processes on several machines do not quite agree on the time. */
const SKEW_MILLISECONDS = 1000;

const deadlineOf = ({ play, isRemoved }: Seat) =>
  (isRemoved ? null : play?.board?.deadline) ?? Infinity;

/** When the first of the room's clocks runs out, by the server's own, or Infinity. */
export function nextDeadline(room: Room): number {
  if (!isRunning(room)) return (room.pace.dueAt ?? Infinity) + room.pace.pausedFor;
  let due = clockEndOf(room) ?? Infinity;
  for (const seat of room.seats) due = Math.min(due, deadlineOf(seat));
  return due + room.pace.pausedFor;
}

export function passTime(given: Room, context: PlayContext): Room {
  const due = nextDeadline(given);
  if (!isRunning(given) || (due === Infinity && !isLive(given))) return given;
  let room = withSteadyClock(given, context);
  if (room !== given) return passTime(room, { ...context, setBack: 0 });

  const { now, upSince } = context;
  if (now < due) return room;
  const lastPlayed = lastPlayedAt(room);
  const wasRestarted = (room.pace.word?.board.since ?? lastPlayed) + room.pace.pausedFor < upSince;
  if (now - due > LATE_MILLISECONDS || (wasRestarted && due < upSince + RECONNECT_MILLISECONDS)) {
    // Homework waits where it stood. A class has moved on.
    if (isLive(room)) return closeWord(room, 'nobody', now);
    return withPace(room, { pausedFor: now - lastPlayed });
  }

  const time = playTime(room, now);
  for (const seat of given.seats.filter((one) => deadlineOf(one) <= time)) {
    room = playOn(room, seat, { kind: 'timeout' }, context).room;
  }
  return (clockEndOf(room) ?? Infinity) <= time ? closeWord(room, 'all', now) : room;
}

function lastPlayedAt({ pace, seats }: Room): number {
  return seats.reduce(
    (last, { play }) => Math.max(last, play?.at ?? 0),
    pace.word?.board.since ?? 0,
  );
}

/** Play time goes on from where it was when the server's clock is set back, even across a restart. */
function withSteadyClock(room: Room, { now, setBack }: PlayContext): Room {
  const lost = Math.max(setBack, lastPlayedAt(room) - playTime(room, now));
  return lost > SKEW_MILLISECONDS
    ? withPace(room, { pausedFor: room.pace.pausedFor - lost })
    : room;
}
