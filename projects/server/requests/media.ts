// Recordings and photos. They travel as text on the socket and have no address, so none can run as a page.
import { LIMITS, refuse, statusOf } from 'guess-the-word/classroom';
import { mediaIdOf } from 'guess-the-word/records';
import { write } from '../context';
import { hashOf, hashOfKey } from '../secrets';
import type { Sql } from '../store/database';
import { findPupil } from '../store/pupil-home';
import { findWork, teacherKeyHashes } from '../store/room-tables';
import { findSeat } from '../store/seating';
import { findTeacher, requireTeacher, type RequestHandlers } from './access';

export const mediaHandlers: RequestHandlers<'missingMedia' | 'putMedia' | 'media'> = {
  async missingMedia({ key, ids }, { store: { sql } }) {
    await requireTeacher(sql, key);
    const missing = [];
    for (const id of ids) {
      if (!(await sql.selectFrom('media').select('id').where('id', '=', id).executeTakeFirst()))
        missing.push(id);
    }
    return { ids: missing };
  },

  putMedia: ({ key, id, data }, services) =>
    write(services, async ({ sql, now }) => {
      const { id: teacher_id } = await requireTeacher(sql, key);
      const bytes = Buffer.from(data, 'base64');
      if (mediaIdOf(bytes, id.split('.')[1]!) !== id) refuse('bad-request');
      const file = { id, teacher_id, size: bytes.length, added_at: now, data };
      await sql
        .insertInto('media')
        .values(file)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const own = sql
        .selectFrom('media')
        .select(({ fn }) => fn.sum('size').as('bytes'))
        .where('teacher_id', '=', teacher_id);
      const most = LIMITS.mediaBytesATeacher;
      return Number((await own.executeTakeFirstOrThrow()).bytes) > most
        ? refuse('too-much-media', { megabytes: most / 1e6 })
        : {};
    }),

  async media({ token, code, id }, { store: { sql }, now }) {
    const isAllowed = await maySee(sql, { token, code, id }, now());
    const file =
      isAllowed &&
      (await sql.selectFrom('media').select('data').where('id', '=', id).executeTakeFirst());
    return file || refuse('no-such-media');
  },
};

async function maySee(
  sql: Sql,
  { token, code, id }: { token: string; code?: string; id: string },
  now: number,
) {
  const [teacher, pupil] = [await findTeacher(sql, token), await findPupil(sql, hashOf(token))];
  const lists = sql.selectFrom('list_media').select('id').where('id', '=', id);
  if (teacher && (await lists.where('teacher_id', '=', teacher.id).executeTakeFirst())) return true;

  const taught = sql
    .selectFrom('class_teachers')
    .select('class_id')
    .where('teacher_id', '=', teacher?.id ?? '');
  const uses = await sql
    .selectFrom('assignment_media')
    .innerJoin('assignments', 'assignments.code', 'assignment_media.code')
    .select('assignments.code')
    .where('assignment_media.id', '=', id)
    .where((row) =>
      row.or([
        row('class_id', 'in', taught),
        row('class_id', '=', pupil?.classId ?? ''),
        row('assignments.code', '=', code ?? ''),
      ]),
    )
    .execute();
  for (const use of uses) {
    const stored = (await findWork(sql, use.code))!;
    const { work, summary, isPresent } = stored;
    if ((await teacherKeyHashes(sql, stored)).includes(hashOfKey(token))) return true;
    if (!isPresent || statusOf(summary, now) === 'upcoming') continue;
    if (pupil?.classId === work.classId && summary.pupilIds.includes(pupil.id)) return true;
    const seat = await findSeat(sql, work, hashOf(token));
    if (seat && !seat.isClaim) return true;
  }
  return false;
}
