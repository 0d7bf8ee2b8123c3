// Who gets which seat. A seat is a go that is being played, and the room that it is played in.
import {
  LIMITS,
  NEW_PACE,
  newId,
  refuse,
  senderNamed,
  statusOf,
  summarizeGo,
  type Joining,
  type Seat,
  type Work,
} from 'guess-the-word/classroom';
import type { Random } from 'guess-the-word/engine';
import type { Go } from 'guess-the-word/records';
import { checkGuestName, looksOf } from '../guest-names';
import { eraseGoAt } from './class-tables';
import type { Sql } from './database';
import { findPupil } from './pupil-home';
import { findWork, readSeats, type StoredWork } from './room-tables';
import { goesWithSeats, goRow, readGo, seatsWithGoes } from './rows';
import { invalidateRooms, recordUse, type Transaction } from './transaction';

interface SeatPlace {
  id: string;
  roomId: string;
  /** Whether the token has only asked for it. */
  isClaim?: boolean;
}

/** A pupil's latest. Homework whose marks the teacher has removed can be begun again. */
export async function findSeat(sql: Sql, work: Work, hash: string): Promise<SeatPlace | undefined> {
  const { code, classId } = work;
  const guest = await sql
    .selectFrom('seat_tokens')
    .innerJoin('seats', (on) =>
      on.onRef('seats.code', '=', 'seat_tokens.code').onRef('seats.id', '=', 'seat_id'),
    )
    .select(['seats.id', 'room_id as roomId', 'claim'])
    .where((row) => row.and({ 'seat_tokens.code': code, hash }))
    .executeTakeFirst();
  if (guest) return { ...guest, isClaim: guest.claim !== null };
  const pupil = await findPupil(sql, hash);
  if (pupil?.classId !== classId) return undefined;
  const go = (await goesOf(sql, work, pupil.id)).at(-1);
  return go?.room_id ? { id: go.id, roomId: go.room_id } : undefined;
}

/** Throws `Refused`. */
export async function takeSeat(
  transaction: Transaction,
  code: string,
  hash: string,
  joining: Joining,
  random: Random,
): Promise<SeatPlace> {
  const { sql } = transaction;
  await lockWork(transaction, code);
  const stored = await findWork(sql, code);
  if (!stored?.isPresent) return refuse('no-such-game');
  const { work } = stored;
  if (work.activity !== 'play') refuse('other-activity');
  const [known, pupil] = [await findSeat(sql, work, hash), await findPupil(sql, hash)];
  if (pupil?.classId === work.classId)
    return seatPupil(transaction, stored, pupil.id, Boolean(joining.again));
  if (known) return known;
  if (work.needsCard) refuse(pupil ? 'not-yours' : 'needs-card');
  const { name, claim } = joining;
  if (name === undefined || pupil) return refuse('no-seat');

  checkGuestName(name, work.settings.language);
  const seats = (await readSeats(sql, work, null)).map(({ seat }) => seat);
  const namesake = namesakeIn(seats, name);
  // What a pupil plays with their card is nobody else's to ask for.
  if (claim && namesake?.go.sender) return claimSeat(transaction, code, namesake, hash, random);
  if (statusOf(stored.summary, transaction.now) === 'closed') refuse('ended');
  if (namesake) refuse('name-taken', { name });
  if (work.isLocked) refuse('locked');
  await makeRoomForGuest(transaction, code, seats);
  const seat = await addSeat(
    transaction,
    stored,
    await addGo(transaction, stored, { sender: senderNamed(name) }),
  );
  await sql
    .insertInto('seat_tokens')
    .values({ code, hash, seat_id: seat.id, claim: null })
    .execute();
  return seat;
}

/** One change of a game's seats at a time, so that no name is given twice. */
export async function lockWork({ sql, locksRows }: Transaction, code: string): Promise<void> {
  if (locksRows)
    await sql
      .selectFrom('assignments')
      .select('code')
      .where('code', '=', code)
      .forNoKeyUpdate()
      .execute();
}

export function namesakeIn(seats: readonly Seat[], name: string): Seat | undefined {
  const looks = looksOf(name);
  return seats.find((seat) => !seat.isRemoved && looksOf(seat.name) === looks);
}

/** A live game has its room from the first time that anyone needs it. */
export async function addLiveRoom(
  sql: Sql,
  { work: { code }, summary }: StoredWork,
): Promise<void> {
  const pace = JSON.stringify({ ...NEW_PACE, seconds: summary.seconds });
  await sql
    .insertInto('rooms')
    .values({ id: code, code, revision: 0, pace })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function seatPupil(
  transaction: Transaction,
  stored: StoredWork,
  pupilId: string,
  again: boolean,
) {
  const { work, summary } = stored;
  const isLive = work.mode === 'live';
  const goes = await goesOf(transaction.sql, work, pupilId);
  const last = goes.at(-1);
  if (last && !(again && !isLive && last.is_finished)) {
    if (last.room_id) return { id: last.id, roomId: last.room_id };
    // It came from a result code or a file.
    return addSeat(transaction, stored, readGo(last, work.classId, work.assignmentId));
  }
  // Whoever is in the room may play, as a guest could.
  if (!isLive && !last && !summary.pupilIds.includes(pupilId)) refuse('not-yours');
  if (statusOf(summary, transaction.now) === 'closed') refuse('ended');
  if (goes.length >= LIMITS.goesAPupil) refuse('too-many-goes', { most: LIMITS.goesAPupil });
  const attempt = (last?.attempt ?? 0) + 1;
  return addSeat(transaction, stored, await addGo(transaction, stored, { pupilId, attempt }));
}

function goesOf(sql: Sql, { code, mode }: Work, pupilId: string) {
  return goesWithSeats(sql)
    .selectAll('goes')
    .select('room_id')
    .where((row) => row.and({ 'goes.code': code, pupil_id: pupilId }))
    .$if(mode === 'homework', (query) => query.where('deleted_at', 'is', null))
    .orderBy('attempt')
    .orderBy('played_at')
    .execute();
}

async function addGo(
  { sql, now, notices }: Transaction,
  { work, summary }: StoredWork,
  who: Partial<Go>,
): Promise<Go> {
  const { code, classId, assignmentId } = work;
  const unplayed = {
    marks: [],
    left: summary.wordCount,
    isFinished: false,
    playedAt: now,
    deletedAt: null,
  };
  const go = {
    id: newId(),
    classId,
    assignmentId,
    pupilId: null,
    sender: null,
    attempt: 1,
    ...unplayed,
    ...who,
  };
  await sql.insertInto('goes').values(goRow(code, go)).execute();
  await recordUse(sql, now, classId, code);
  notices.push({ to: 'markbook', go: summarizeGo(go) });
  if (go.pupilId) notices.push({ to: 'pupils', classId, pupilId: go.pupilId });
  return go;
}

async function addSeat(
  transaction: Transaction,
  stored: StoredWork,
  { id, marks }: Go,
): Promise<SeatPlace> {
  const { sql } = transaction;
  const { code, mode, teams } = stored.work;
  const roomId = mode === 'live' ? code : newId();
  const pace = JSON.stringify({ ...NEW_PACE, deck: marks.map(({ word }) => word) });
  if (mode === 'live') await addLiveRoom(sql, stored);
  else await sql.insertInto('rooms').values({ id: roomId, code, revision: 0, pace }).execute();

  const others = await seatsWithGoes(sql)
    .select(['place', 'team', 'deleted_at'])
    .where('seats.code', '=', code)
    .execute();
  const sizes = Array.from(
    { length: teams },
    (_, team) => others.filter((one) => one.team === team && one.deleted_at === null).length,
  );
  const team = teams === 0 ? null : sizes.indexOf(Math.min(...sizes));
  const place = 1 + Math.max(-1, ...others.map((one) => one.place));
  await sql
    .insertInto('seats')
    .values({ code, id, room_id: roomId, place, team, revision: 0, play: null })
    .execute();
  if (mode === 'live') await invalidateRooms(transaction, { code });
  return { id, roomId };
}

/** Removed guests can be let back in until there are too many. Then the earliest go for good. */
async function makeRoomForGuest(transaction: Transaction, code: string, seats: readonly Seat[]) {
  const most = LIMITS.guestsAGame;
  const guests = seats.filter(({ go }) => go.pupilId === null);
  const removed = guests.filter(({ isRemoved }) => isRemoved);
  if (guests.length - removed.length >= most) refuse('full', { most });
  for (const { go } of removed.slice(0, -most)) await eraseGoAt(transaction, code, go.id);
}

async function claimSeat(
  transaction: Transaction,
  code: string,
  { go, claims }: Seat,
  hash: string,
  random: Random,
) {
  const { sql, notices } = transaction;
  if (claims.length >= LIMITS.claimsASeat) refuse('too-many-claims');
  let claim: string;
  do claim = String(1000 + random.below(9000));
  while (claims.some(({ check }) => check === claim));
  await sql.insertInto('seat_tokens').values({ code, hash, seat_id: go.id, claim }).execute();
  await invalidateRooms(transaction, { code, seatId: go.id });
  notices.push({ to: 'teachers', classId: go.classId });
  const seat = sql.selectFrom('seats').select(['id', 'room_id as roomId']);
  return seat.where((row) => row.and({ code, id: go.id })).executeTakeFirstOrThrow();
}
