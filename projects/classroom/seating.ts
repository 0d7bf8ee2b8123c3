import { nameKey } from 'guess-the-word/records';
import { happens, type Decision } from './decision';
import type { RoomEvent } from './events';
import { deal, type Host } from './games';
import { LIMITS } from './limits';
import { problem, type Problem } from './problem';
import { seatedIn, type Room, type Seat } from './room';

export interface Joining {
  tokenHash: string;
  name?: string;
  claim?: boolean;
}

/** The seat that this token holds, or has asked for. */
export function seatOf({ seats }: Room, tokenHash: string): Seat | undefined {
  return seats.find((seat) => seat.tokenHash === tokenHash || seat.claim?.tokenHash === tokenHash);
}

export function join(room: Room, { tokenHash, name, claim }: Joining, host: Host): Decision {
  if (seatOf(room, tokenHash)) return happens();
  if (name === undefined) return problem('no-seat');
  const namesake = namesakeIn(room, name);
  if (namesake && claim) {
    const check = String(1000 + host.random.below(9000));
    return happens({ type: 'claimed', seat: namesake.id, claim: { tokenHash, check } });
  }
  if (room.phase === 'ended') return problem('ended');
  const fault = faultOfName(room, name);
  if (fault) return fault;
  if (room.isLocked) return problem('locked');
  // Those who were removed keep their row, but no one's place.
  const isFull =
    seatedIn(room).length >= LIMITS.pupilsAGame || room.seats.length >= 2 * LIMITS.pupilsAGame;
  if (isFull) return problem('full', { most: LIMITS.pupilsAGame });

  const id = `${room.code.toLowerCase()}-${room.createdAt.toString(36)}-${room.seats.length}`;
  const joined: RoomEvent = { type: 'joined', id, name, team: smallestTeam(room), tokenHash };
  if (room.mode === 'live') return happens(joined);
  const dealt = deal(room.list, [], host);
  return dealt.ok ? happens(joined, { type: 'dealt', seat: id, board: dealt.board }) : dealt;
}

export function faultOfName(room: Room, name: string, own?: Seat): Problem | null {
  if (name === '') return problem('no-name');
  const namesake = namesakeIn(room, name);
  return namesake && namesake !== own ? problem('name-taken', { name: namesake.name }) : null;
}

function namesakeIn({ seats }: Room, name: string): Seat | undefined {
  const key = nameKey(name);
  return seats.find((seat) => nameKey(seat.name) === key);
}

function smallestTeam(room: Room): number | null {
  if (room.teams === 0) return null;
  const sizes = Array.from(
    { length: room.teams },
    (_, team) => seatedIn(room).filter((seat) => seat.team === team).length,
  );
  return sizes.indexOf(Math.min(...sizes));
}
