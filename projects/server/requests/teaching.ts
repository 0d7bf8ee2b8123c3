// A teacher's hold on one game: its wall, its pace, its seats and its results.
import {
  gameInfoOf,
  refuse,
  Refused,
  seatInfoOf,
  senderNamed,
  statusOf,
  type PaceCommand,
  type SeatingCommand,
  type TeacherCommand,
  type TeacherPass,
} from 'guess-the-word/classroom';
import { read, write } from '../context';
import { hashOfKey } from '../secrets';
import { eraseGoAt } from '../store/class-tables';
import type { Sql } from '../store/database';
import { readFirstGoes, readSeats } from '../store/room-tables';
import { addLiveRoom, lockWork, namesakeIn } from '../store/seating';
import { announceClass, invalidateRooms, type Transaction } from '../store/transaction';
import { requireOwnWork, type RequestHandlers, type Services } from './access';
import { askAsServer, noteGameUse } from './classes';

export const teachingHandlers: RequestHandlers<'project' | 'seats' | 'teach' | 'results'> = {
  async project(pass, services, { connection }) {
    const open = await openLiveRoom(pass, services);
    const hash = hashOfKey(pass.key);
    await open.run({ type: 'wait' }, () => {
      if (!open.teacherKeyHashes.includes(hash)) refuse('wrong-key');
      services.rooms.follow(connection, 'projectors', open, hash);
    });
    return { view: (await open.projectorView()) ?? refuse('too-fast') };
  },

  seats: (pass, services) =>
    read(services, async ({ sql, now }) => {
      const { work, summary } = await requireGame(sql, pass);
      const phase = statusOf(summary, now) === 'closed' ? 'ended' : 'word';
      const seats = (await readSeats(sql, work, null)).map(({ seat }) => seatInfoOf(seat));
      const { classId, assignmentId } = work;
      return { game: gameInfoOf(work, phase, summary.wordCount), classId, assignmentId, seats };
    }),

  async teach({ command, ...pass }, services) {
    if (isSeating(command))
      await write(services, (transaction) => changeSeats(transaction, pass, command));
    else await setPace(pass, command, services);
    return {};
  },

  async results(pass, services) {
    const pupils = await read(services, async ({ sql }) =>
      readFirstGoes(sql, (await requireGame(sql, pass)).work),
    );
    await noteGameUse(services, pass.code);
    return { pupils };
  },
};

const isSeating = (command: TeacherCommand): command is SeatingCommand =>
  'seat' in command || ['lock', 'unlock', 'clear'].includes(command.type);

async function requireGame(sql: Sql, pass: TeacherPass) {
  const stored = await requireOwnWork(sql, pass);
  return stored.isPresent ? stored : refuse('no-such-game');
}

async function openLiveRoom(pass: TeacherPass, services: Services) {
  const { sql } = services.store;
  const stored = await requireGame(sql, pass);
  if (stored.work.mode !== 'live' || stored.work.activity !== 'play') refuse('no-such-game');
  const room = await sql
    .selectFrom('rooms')
    .select('id')
    .where('id', '=', pass.code)
    .executeTakeFirst();
  if (!room) await write(services, (transaction) => addLiveRoom(transaction.sql, stored));
  return services.rooms.get(pass.code);
}

async function setPace(pass: TeacherPass, command: PaceCommand, services: Services): Promise<void> {
  const { work, summary } = await requireGame(services.store.sql, pass);
  if (work.mode === 'live' && work.activity === 'play') {
    const { problem } = await (
      await openLiveRoom(pass, services)
    ).run({ type: 'teach', command }, (acted) => acted);
    if (problem) throw new Refused(problem);
  } else if (command.type === 'end' && statusOf(summary, services.now()) !== 'closed') {
    const changes = [{ id: work.assignmentId, closesAt: services.now() }];
    await write(services, (transaction) =>
      askAsServer('changeWork', { classId: work.classId, changes }, transaction, services),
    );
  }
}

async function changeSeats(transaction: Transaction, pass: TeacherPass, command: SeatingCommand) {
  const { sql, now } = transaction;
  const { code } = pass;
  await lockWork(transaction, code);
  const { work } = await requireGame(sql, pass);
  announceClass(transaction, work.classId);
  if (command.type === 'lock' || command.type === 'unlock') {
    const is_locked = Number(command.type === 'lock');
    await sql.updateTable('assignments').set({ is_locked }).where('code', '=', code).execute();
    return invalidateRooms(transaction, { code });
  }
  const since = command.type === 'clear' ? -1 : Infinity;
  const seats = (await readSeats(sql, work, null, since)).map(({ seat }) => seat);
  if (!('seat' in command)) {
    const idle = seats.filter(
      ({ go, play }) => go.pupilId === null && go.right === 0 && !play?.lastMove,
    );
    for (const { go } of idle) await eraseGoAt(transaction, code, go.id);
    return;
  }

  const id = command.seat;
  const seat = seats.find(({ go }) => go.id === id) ?? refuse('no-such-pupil');
  const go = sql.updateTable('goes').where((row) => row.and({ code, id }));
  const tokens = sql.deleteFrom('seat_tokens').where((row) => row.and({ code, seat_id: id }));
  const checkIsFree = (name: string) => {
    if (
      namesakeIn(
        seats.filter((other) => other !== seat),
        name,
      )
    )
      refuse('name-taken', { name });
  };
  await invalidateRooms(transaction, { code, seatId: id });
  switch (command.type) {
    case 'rename':
      if (seat.go.pupilId !== null) refuse('no-such-pupil');
      if (command.name === '') refuse('no-name');
      checkIsFree(command.name);
      return void (await go.set({ sender: JSON.stringify(senderNamed(command.name)) }).execute());
    case 'team':
      if (command.team >= work.teams) refuse('bad-request');
      return void (await sql
        .updateTable('seats')
        .set({ team: command.team })
        .where((row) => row.and({ code, id }))
        .execute());
    case 'remove':
      return void (await go.set({ deleted_at: now }).execute());
    case 'readmit':
      if (seat.go.pupilId === null) checkIsFree(seat.name);
      return void (await go.set({ deleted_at: null }).execute());
    case 'allow':
    case 'deny': {
      const { tokenHash: hash } =
        seat.claims.find(({ check }) => check === command.check) ?? refuse('no-such-pupil');
      if (command.type === 'deny') return void (await tokens.where('hash', '=', hash).execute());
      await tokens.where('claim', 'is', null).execute();
      await sql
        .updateTable('seat_tokens')
        .set({ claim: null })
        .where((row) => row.and({ code, hash }))
        .execute();
    }
  }
}
