// A pupil's or guest's way into a game, and their moves.
import {
  gameInfoOf,
  pupilView,
  refuse,
  Refused,
  statusOf,
  type Phase,
} from 'guess-the-word/classroom';
import { read, write } from '../context';
import { hashOf } from '../secrets';
import type { Sql } from '../store/database';
import { readMarks } from '../store/rows';
import { findSeat, takeSeat } from '../store/seating';
import { requireWork, type RequestHandlers } from './access';

export const seatHandlers: RequestHandlers<'peek' | 'join' | 'move' | 'myMarks'> = {
  async peek({ code }, { store: { sql }, sources, now }) {
    const { work, summary } = await requireWork(sql, code);
    const status = statusOf(summary, now());
    if (status === 'upcoming') refuse('not-open-yet');
    const wordCount = (await sources.get(work))?.playable.size ?? summary.wordCount;
    const phase =
      status === 'closed' ? 'ended' : work.mode === 'live' ? await livePhase(sql, code) : 'word';
    return { game: gameInfoOf(work, phase, wordCount) };
  },

  async join({ code, token, ...joining }, services, { connection }) {
    const hash = hashOf(token);
    const known = await read(services, async ({ sql, now }) => {
      const stored = await requireWork(sql, code);
      if (statusOf(stored.summary, now) === 'upcoming') refuse('not-open-yet');
      return findSeat(sql, stored.work, hash);
    });
    const { roomId } =
      known && !joining.again
        ? known
        : await write(
            services,
            (transaction) => takeSeat(transaction, code, hash, joining, services.random),
            token,
          );
    const open = await services.rooms.get(roomId);
    return open.run({ type: 'wait' }, ({ room, problem }, context) => {
      if (problem) throw new Refused(problem);
      const view = pupilView(room, hash, context) ?? refuse('no-seat');
      services.rooms.follow(connection, 'pupils', open, hash);
      return { view };
    });
  },

  async move({ code, token, ...move }, services, { connection }) {
    const { rooms } = services;
    const tokenHash = hashOf(token);
    const joined = rooms.joinedBy(connection, code, tokenHash);
    const open =
      joined ??
      (await rooms.get(
        (await read(services, ({ sql }) => requireSeat(sql, code, tokenHash))).roomId,
      ));
    return open.run(
      { type: 'move', tokenHash, ...move },
      ({ room, problem, receipt, played }, context) => {
        if (problem) throw new Refused(problem);
        return { receipt: receipt!, view: pupilView(room, tokenHash, context, played)! };
      },
      joined && connection,
    );
  },

  myMarks: ({ code, token }, services) =>
    read(services, async ({ sql }) => {
      const { id, isClaim } = await requireSeat(sql, code, hashOf(token));
      const go = sql
        .selectFrom('goes')
        .select('marks')
        .where((row) => row.and({ code, id }));
      const row = !isClaim && (await go.where('deleted_at', 'is', null).executeTakeFirst());
      return row ? { marks: readMarks(row.marks) } : refuse('no-seat');
    }),
};

async function requireSeat(sql: Sql, code: string, tokenHash: string) {
  return (await findSeat(sql, (await requireWork(sql, code)).work, tokenHash)) ?? refuse('no-seat');
}

async function livePhase(sql: Sql, code: string): Promise<Phase> {
  const row = await sql
    .selectFrom('rooms')
    .select('pace')
    .where('id', '=', code)
    .executeTakeFirst();
  return row ? JSON.parse(row.pace).phase : 'lobby';
}
