// Reads a room from its rows, and writes what a move or a command has changed.
import { isDeepStrictEqual } from 'node:util';
import type { AssignmentSummary, Room, Seat, Work } from 'guess-the-word/classroom';
import type { WordMark } from 'guess-the-word/records';
import { sql as raw, type Compilable, type CompiledQuery } from 'kysely';
import type { Sql } from './database';
import {
  GO_COLUMNS,
  goesWithSeats,
  markText,
  readGoSummary,
  readMarks,
  readSummary,
  seatsWithGoes,
  SUMMARY_COLUMNS,
} from './rows';

/** An assignment, as its code finds it. */
export interface StoredWork {
  work: Work;
  summary: AssignmentSummary;
  keyHash: string | null;
  usedAt: number;
  /** False while it or its class is removed, or has expired. */
  isPresent: boolean;
}

export async function findWork(sql: Sql, code: string): Promise<StoredWork | undefined> {
  const row = await sql
    .selectFrom('assignments')
    .innerJoin('classes', 'classes.id', 'class_id')
    .select([
      ...SUMMARY_COLUMNS,
      'key_hash',
      'takes_guests',
      'is_locked',
      'edition',
      'assignments.used_at',
    ])
    .select(({ fn, selectFrom }) => [
      fn.coalesce('classes.deleted_at', 'classes.expired_at').as('class_gone_at'),
      selectFrom('pupils')
        .select('pupils.id')
        .whereRef('pupils.class_id', '=', 'classes.id')
        .limit(1)
        .as('any_pupil'),
    ])
    .where('code', '=', code)
    .executeTakeFirst();
  if (!row) return undefined;
  const summary = readSummary(row);
  const {
    id: assignmentId,
    classId,
    name: title,
    mode,
    settings,
    opensAt,
    closesAt,
    teams,
  } = summary;
  const { activity = 'play' } = summary;
  const needsCard =
    activity !== 'play' || (mode === 'homework' && row.any_pupil !== null && !row.takes_guests);
  const access = { needsCard, isLocked: row.is_locked === 1, opensAt, closesAt };
  return {
    work: {
      code,
      classId,
      assignmentId,
      mode,
      activity,
      title,
      settings,
      teams,
      ...(summary.friends && { friends: summary.friends }),
      ...access,
      edition: row.edition,
    },
    summary,
    keyHash: row.key_hash,
    usedAt: row.used_at,
    isPresent: summary.deletedAt === null && row.class_gone_at === null,
  };
}

export async function classIdsOf(sql: Sql, teacherId: string): Promise<string[]> {
  const taught = sql
    .selectFrom('class_teachers')
    .select('class_id')
    .where('teacher_id', '=', teacherId);
  return (await taught.execute()).map(({ class_id }) => class_id);
}

/** Of every key of every teacher of the class. */
export async function classKeyHashes(sql: Sql, classId: string): Promise<string[]> {
  const keys = await sql
    .selectFrom('class_teachers')
    .innerJoin('teacher_keys', 'teacher_keys.teacher_id', 'class_teachers.teacher_id')
    .select('hash')
    .where('class_id', '=', classId)
    .execute();
  return keys.map(({ hash }) => hash);
}

/** Of every key that opens this game to a teacher. */
export async function teacherKeyHashes(sql: Sql, { work, keyHash }: StoredWork): Promise<string[]> {
  return [...(await classKeyHashes(sql, work.classId)), ...(keyHash ? [keyHash] : [])];
}

/**
 * The seats of one room, or of the whole assignment, in the order of joining. A seat's play is read
 * only if it was written after the revision `since`.
 */
export async function readSeats(sql: Sql, work: Work, roomId: string | null, since = Infinity) {
  const { code, classId, assignmentId } = work;
  const seats = seatsWithGoes(sql)
    .leftJoin('pupils', (on) =>
      on.on('pupils.class_id', '=', classId).onRef('pupils.id', '=', 'goes.pupil_id'),
    )
    .where(roomId === null ? 'seats.code' : 'room_id', '=', roomId ?? code);
  const guests = seats
    .innerJoin('seat_tokens', (on) =>
      on.onRef('seat_tokens.code', '=', 'seats.code').onRef('seat_id', '=', 'seats.id'),
    )
    .select(['seats.id', 'hash', 'claim']);
  const cardHolders = seats
    .innerJoin('pupil_tokens', (on) =>
      on
        .on('pupil_tokens.class_id', '=', classId)
        .onRef('pupil_tokens.pupil_id', '=', 'goes.pupil_id'),
    )
    .where('pupils.deleted_at', 'is', null)
    .select(['seats.id', 'hash', raw<null>`null`.as('claim')]);
  const tokens = new Map<string, { hash: string; claim: string | null }[]>();
  for (const token of await guests.unionAll(cardHolders).orderBy('hash').execute()) {
    if (!tokens.get(token.id)?.push(token)) tokens.set(token.id, [token]);
  }

  const newer = Math.min(since, 2 ** 31 - 1);
  const rows = await seats
    .select([
      ...GO_COLUMNS,
      'room_id',
      'team',
      'pupils.name',
      'pupils.supports',
      'pupils.deleted_at as pupil_deleted_at',
    ])
    .select(
      raw<
        string | null
      >`case when seats.revision > ${newer} or play is null then coalesce(play, 'null') end`.as(
        'play',
      ),
    )
    .orderBy('seats.place')
    .execute();
  return rows.map((row) => {
    const go = readGoSummary(row, classId, assignmentId);
    const own = tokens.get(row.id) ?? [];
    const seat: Seat = {
      go,
      name: row.name ?? go.sender?.name ?? '',
      team: row.team,
      ...(row.supports && { supports: JSON.parse(row.supports) }),
      isRemoved: go.deletedAt !== null || row.pupil_deleted_at !== null,
      tokenHashes: own.filter(({ claim }) => claim === null).map(({ hash }) => hash),
      claims: own.flatMap(({ hash, claim }) =>
        claim === null ? [] : { tokenHash: hash, check: claim },
      ),
      play: row.play === null ? null : JSON.parse(row.play),
    };
    return { seat, isPlayRead: row.play !== null };
  });
}

export interface StoredRoom {
  room: Room;
  usedAt: number;
  /** Empty for homework, which nobody projects. */
  teacherKeyHashes: readonly string[];
}

/** Null if it is gone. Whatever is as in `known` stays the same object. */
export async function readRoom(sql: Sql, id: string, known?: Room): Promise<StoredRoom | null> {
  const row = await sql.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
  const found = row && (await findWork(sql, row.code));
  if (!found?.isPresent) return null;
  const same = <Value>(value: Value, before: Value | undefined) =>
    isDeepStrictEqual(value, before) ? before! : value;

  const before = new Map(known?.seats.map((seat) => [seat.go.id, seat]));
  const seats = (await readSeats(sql, found.work, id, known?.revision ?? -1)).map(
    ({ seat, isPlayRead }) => {
      const old = before.get(seat.go.id);
      return same(isPlayRead ? seat : { ...seat, play: old?.play ?? null }, old);
    },
  );
  const pace = JSON.stringify(known?.pace) === row!.pace ? known!.pace : JSON.parse(row!.pace);
  return {
    room: { revision: row!.revision, work: same(found.work, known?.work), pace, seats },
    usedAt: found.usedAt,
    teacherKeyHashes: found.work.mode === 'live' ? await teacherKeyHashes(sql, found) : [],
  };
}

/** The marks of each go that is not removed, in the order of joining. */
export async function readFirstGoes(sql: Sql, { code, classId }: Work) {
  const rows = await goesWithSeats(sql)
    .leftJoin('pupils', (on) =>
      on.on('pupils.class_id', '=', classId).onRef('pupils.id', '=', 'goes.pupil_id'),
    )
    .select(['goes.id', 'pupil_id', 'pupils.name', 'sender', 'words_left', 'marks'])
    .where((row) => row.and({ 'goes.code': code, attempt: 1 }))
    .where('goes.deleted_at', 'is', null)
    .where('pupils.deleted_at', 'is', null)
    .orderBy('seats.place')
    .orderBy('played_at')
    .execute();
  return rows.map((row) => {
    const marks = readMarks(row.marks);
    const name: string = row.name ?? JSON.parse(row.sender ?? '{}').name ?? '';
    return { name, marks, of: marks.length + row.words_left };
  });
}

/** The mark that a change has given a seat, if any. */
export function newMarkOf(seat: Seat, before: Seat): WordMark | undefined {
  return seat.go.played > before.go.played ? seat.play!.latest! : undefined;
}

/** A move's statements, built once: to build one costs more than to run it. */
export class RoomWriter {
  private readonly queries;

  constructor(sql: Sql) {
    const compiled = <Name extends string>(queries: Record<Name, Compilable>) =>
      Object.fromEntries(
        Object.entries<Compilable>(queries).map(([name, query]) => [name, query.compile()]),
      ) as Record<Name, CompiledQuery>;
    const [room, seat] = [
      { id: '', revision: 0 },
      { code: '', id: '' },
    ];
    const tally = { played: 0, words_right: 0, right_first_time: 0, words_left: 0, is_finished: 0 };
    this.queries = compiled({
      revision: sql.selectFrom('rooms').select('revision').where('id', '=', ''),
      raise: sql
        .updateTable('rooms')
        .set({ revision: 0 })
        .where((row) => row.and(room)),
      pace: sql.updateTable('rooms').set({ pace: '' }).where('id', '=', ''),
      play: sql
        .updateTable('seats')
        .set({ revision: 0, play: '' })
        .where((row) => row.and(seat)),
      go: sql
        .updateTable('goes')
        .set((row) => ({ ...tally, played_at: 0, marks: row('marks', '||', '') }))
        .where((row) => row.and(seat)),
    });
  }

  async revisionOf(sql: Sql, id: string): Promise<number | undefined> {
    const { rows } = await this.run(sql, 'revision', id);
    return (rows[0] as { revision: number } | undefined)?.revision;
  }

  /** False, with nothing written, if the stored room is no longer `before`. */
  async write(sql: Sql, id: string, before: Room, after: Room): Promise<boolean> {
    const { revision, work, pace, seats } = after;
    const raised = await this.run(sql, 'raise', revision, id, before.revision);
    if (!raised.numAffectedRows) return false;
    if (pace !== before.pace) await this.run(sql, 'pace', JSON.stringify(pace), id);
    for (const seat of seats.filter((one, at) => one !== before.seats[at])) {
      const [{ go, play }, old] = [seat, before.seats[seats.indexOf(seat)]!];
      if (play !== old.play)
        await this.run(sql, 'play', revision, JSON.stringify(play), work.code, go.id);
      if (go === old.go) continue;
      const mark = newMarkOf(seat, old);
      const tally = [go.played, go.right, go.rightFirstTime, go.left, Number(go.isFinished)];
      await this.run(
        sql,
        'go',
        ...tally,
        go.playedAt,
        mark ? markText(mark) : '',
        work.code,
        go.id,
      );
    }
    return true;
  }

  private run(sql: Sql, name: keyof RoomWriter['queries'], ...parameters: unknown[]) {
    return sql.executeQuery({ ...this.queries[name], parameters });
  }
}
