import type { Decided, Decision } from './decision';
import type { Change, RoomEvent } from './events';
import type { Host } from './games';
import { move, playOn } from './moves';
import type { Problem } from './problem';
import type { NumberedMove, TeacherCommand } from './protocol';
import { reduceAll } from './reduce';
import { clockEndOf, playTime, seatedIn, type Room, type Seat } from './room';
import { join, type Joining } from './seating';
import { teach } from './teaching';

export type Command =
  | ({ type: 'join' } & Joining)
  | ({ type: 'move'; tokenHash: string } & NumberedMove)
  | { type: 'teach'; command: TeacherCommand }
  /** Only lets time pass. */
  | { type: 'wait' };

export interface Acted {
  /** What must be stored before anyone hears of it. Time may have passed even for a refusal. */
  change: Change | null;
  room: Room;
  outcome: Omit<Decided, 'events'> | Problem;
}

/** The rules of a class game, as one pure function. */
export function act(before: Room, command: Command, host: Host): Acted {
  const events: RoomEvent[] = [];
  let room = before;
  function happen(more: readonly RoomEvent[]): void {
    events.push(...more);
    room = reduceAll(room, more, host.now);
  }

  happen(timeouts(room, host));
  happen(closing(room, host.now));
  const outcome = decide(room, command, host);
  if (outcome.ok) happen(outcome.events);
  happen(closing(room, host.now));

  if (events.length === 0) return { change: null, room, outcome };
  const change = { at: host.now, events };
  return { change, room: { ...room, revision: before.revision + 1 }, outcome };
}

function decide(room: Room, command: Command, host: Host): Decision {
  switch (command.type) {
    case 'join':
      return join(room, command, host);
    case 'move':
      return move(room, command.tokenHash, command, host);
    case 'teach':
      return teach(room, command.command, host);
    case 'wait':
      return { ok: true, events: [] };
  }
}

const isRunning = (room: Room) => room.phase === 'word' && room.pausedAt === null;
const deadlineOf = ({ board, isRemoved }: Seat) => (isRemoved ? null : (board?.deadline ?? null));

function timeouts(room: Room, host: Host): RoomEvent[] {
  if (!isRunning(room)) return [];
  const now = playTime(room, host.now);
  return room.seats
    .filter((seat) => (deadlineOf(seat) ?? Infinity) <= now)
    .flatMap((seat) => playOn(room, seat, { kind: 'timeout' }, host).events);
}

function closing(room: Room, now: number): RoomEvent[] {
  if (!isRunning(room)) return [];
  if (room.mode === 'homework')
    return (room.closesAt ?? Infinity) <= now ? [{ type: 'ended' }] : [];
  const isUp = (clockEndOf(room) ?? Infinity) <= playTime(room, now);
  const seated = seatedIn(room);
  const haveAllFinished = seated.length > 0 && seated.every(({ board }) => board?.finish);
  return isUp || haveAllFinished ? [{ type: 'closed', counts: 'all' }] : [];
}

/** When the host must next let time pass, or Infinity. */
export function nextDue(room: Room): number {
  if (!isRunning(room)) return Infinity;
  let due = clockEndOf(room) ?? room.closesAt ?? Infinity;
  for (const seat of room.seats) due = Math.min(due, deadlineOf(seat) ?? Infinity);
  return due + room.pausedFor;
}
