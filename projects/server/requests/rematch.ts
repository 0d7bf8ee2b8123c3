import { refuse } from 'guess-the-word/classroom';
import { write } from '../context';
import { hashOf } from '../secrets';
import { SqlClassTables } from '../store/class-tables';
import { findSeat, lockWork } from '../store/seating';
import { invalidateRooms } from '../store/transaction';
import { requireWork, type RequestHandlers } from './access';
import { addGame } from './classes';

export const rematchHandlers: RequestHandlers<'rematch'> = {
  rematch: ({ code, token }, services, { address }) =>
    write(services, async (transaction) => {
      const { sql } = transaction;
      await lockWork(transaction, code);
      const { work } = await requireWork(sql, code);
      const { friends, closesAt, classId, assignmentId } = work;
      const seat = await findSeat(sql, work, hashOf(token));
      if (!friends || !seat || seat.isClaim || closesAt === null) return refuse('no-seat');
      if (friends.rematch) return { code: friends.rematch };
      if (!services.newcomers.take(address)) refuse('too-many-games');

      const tables = new SqlClassTables(transaction, 'server', services.keepsDays);
      const last = (await tables.getAssignment(classId, assignmentId))!;
      const room = sql.selectFrom('rooms').select('pace').where('id', '=', code);
      const played: string[] = JSON.parse((await room.executeTakeFirstOrThrow()).pace).deck;
      const unplayed = last.entries.filter(({ word }) => !played.includes(word));
      const entries = unplayed.length >= friends.words ? unplayed : last.entries;
      const next = await addGame({ ...last, entries, closesAt: null }, transaction, services);
      await tables.putAssignment({ ...last, friends: { ...friends, rematch: next.code } });
      await invalidateRooms(transaction, { code });
      return { code: next.code };
    }),
};
