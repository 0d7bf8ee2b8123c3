// One request's transaction, and what follows from what it writes.
import type { GoSummary } from 'guess-the-word/classroom';
import type { WordMark } from 'guess-the-word/records';
import type { Sql } from './database';
import { seatsWithGoes } from './rows';

/** Who must hear of a change, in this process or another, once it is stored. */
export type Notice =
  | { to: 'room'; id: string; code: string }
  | { to: 'rooms' | 'teachers'; classId: string }
  /** Also reaches a teacher who has just lost a class, or their key. */
  | { to: 'teacher'; id: string }
  | { to: 'pupils'; classId: string; pupilId?: string }
  | { to: 'markbook'; go: GoSummary & { latest?: WordMark } };

export interface Transaction {
  sql: Sql;
  now: number;
  /** Whether a row that is decided by must be locked. */
  locksRows: boolean;
  notices: Notice[];
}

/** A use is written down at most this often, so that reading stays reading. */
export const USE_MILLISECONDS = 60 * 60 * 1000;

/** Never back in time, so that a wrong clock makes nothing expire. */
export async function recordUse(sql: Sql, at: number, classId: string, code?: string) {
  const use = { used_at: at };
  await sql
    .updateTable('classes')
    .set(use)
    .where('id', '=', classId)
    .where('used_at', '<', at)
    .execute();
  if (code === undefined) return;
  const assignment = sql.updateTable('assignments').set(use).where('code', '=', code);
  await assignment.where('used_at', '<', at).execute();
}

type RoomFilter =
  { code: string; seatId?: string } | { classId: string; pupilId?: string; isLive?: boolean };

/**
 * A process plays a room from a copy, and stores a change only if the room's revision is still the
 * copy's. So whatever else changes what a room is made of calls this, and no copy outlives it.
 */
export async function invalidateRooms({ sql, notices }: Transaction, filter: RoomFilter) {
  let rooms = sql.updateTable('rooms').set((row) => ({ revision: row('revision', '+', 1) }));
  if ('code' in filter) {
    const { code, seatId } = filter;
    const seat = sql.selectFrom('seats').select('room_id').where('code', '=', code);
    rooms = seatId
      ? rooms.where('id', 'in', seat.where('id', '=', seatId))
      : rooms.where('code', '=', code);
    for (const { id } of await rooms.returning('id').execute())
      notices.push({ to: 'room', id, code });
    return;
  }
  const { classId, pupilId, isLive } = filter;
  const codes = sql.selectFrom('assignments').select('code').where('class_id', '=', classId);
  const ofPupil = seatsWithGoes(sql)
    .select('room_id')
    .where('goes.code', 'in', codes)
    .where('pupil_id', '=', pupilId ?? '');
  await (
    pupilId ? rooms.where('id', 'in', ofPupil) : rooms.where(isLive ? 'id' : 'code', 'in', codes)
  ).execute();
  notices.push({ to: 'rooms', classId });
}

/** Tells the class's teachers and pupils to look again. */
export function announceClass({ notices }: Transaction, classId: string): void {
  notices.push({ to: 'teachers', classId }, { to: 'pupils', classId });
}
