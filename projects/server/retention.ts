// What nobody uses expires, and is erased when it has been gone for 30 days.
import { DAY, eraseOverdue, LIMITS } from 'guess-the-word/classroom';
import { write, type ServerContext } from './context';
import { hasMarks, SqlClassTables } from './store/class-tables';
import { announceClass, invalidateRooms, type Transaction } from './store/transaction';

const GRACE = LIMITS.daysToRestore * DAY;
/** Of a game of no class in which nobody has finished a word. */
const KEEP_DAYS_WITHOUT_MARKS = 30;
/** A longer step between two sweeps may be a wrong clock. */
const LONGEST_BELIEVED_STEP = 2 * DAY;

export async function sweep(context: ServerContext): Promise<void> {
  const { store, keepsDays } = context;
  const today = await write(context, async (transaction) => {
    await markExpired(transaction, keepsDays);
    return trustedDate(transaction);
  });

  const overdue = await classesWithOverdue(context, today - GRACE);
  for (const id of overdue) {
    await write(context, async (transaction) => {
      const tables = new SqlClassTables(transaction, 'server', keepsDays);
      const schoolClass = await tables.getClass(id);
      if (schoolClass) await eraseOverdue(schoolClass, { tables, now: today });
    });
  }
  const leftOver = await write(context, (transaction) =>
    eraseLeftOvers(transaction, today, today - keepsDays * DAY - GRACE),
  );
  if (overdue.length + leftOver > 0) store.database.scrub();
}

/** Both ways, so that a corrected clock or a larger `--keep-days` brings back what they took. */
async function markExpired(transaction: Transaction, keepsDays: number): Promise<void> {
  const { sql, now } = transaction;
  const since = now - keepsDays * DAY;
  const sinceWithoutMarks = now - Math.min(keepsDays, KEEP_DAYS_WITHOUT_MARKS) * DAY;
  const noClasses = sql.selectFrom('classes').select('id').where('is_no_class', '=', 1);
  const changed = new Set<string>();
  for (const isExpired of [true, false]) {
    const [expired_at, was] = isExpired ? ([now, 'is'] as const) : ([null, 'is not'] as const);
    const classes = await sql
      .updateTable('classes')
      .set({ expired_at })
      .where('expired_at', was, null)
      .where('is_no_class', '=', 0)
      .where('used_at', isExpired ? '<=' : '>', since)
      .returning('id')
      .execute();
    const games = await sql
      .updateTable('assignments')
      .set({ expired_at })
      .where('expired_at', was, null)
      .where((row) => {
        const isUnused = row.and([
          row('used_at', '<=', sinceWithoutMarks),
          row('class_id', 'in', noClasses),
          row.or([row('used_at', '<=', since), row.not(hasMarks(row))]),
        ]);
        return isExpired ? isUnused : row.not(isUnused);
      })
      .returning('class_id as id')
      .execute();
    for (const { id } of [...classes, ...games]) changed.add(id);
  }
  for (const classId of changed) {
    await invalidateRooms(transaction, { classId });
    announceClass(transaction, classId);
  }
}

/**
 * The date by which things are erased. It follows the clock, but believes a leap only once the
 * clock has gone on for 30 days from it. So a start with a wrong date erases nothing.
 */
async function trustedDate({ sql, now }: Transaction): Promise<number> {
  const row = await sql.selectFrom('calendar').selectAll().executeTakeFirstOrThrow();
  let { doubted_since } = row;
  // A new database has no date to doubt by.
  let trusted = row.trusted || now;
  if (doubted_since !== null && now - doubted_since >= GRACE) {
    [trusted, doubted_since] = [Math.min(row.last_seen, now), null];
  }
  if (now - trusted <= LONGEST_BELIEVED_STEP) [trusted, doubted_since] = [now, null];
  else doubted_since = Math.min(doubted_since ?? now, now);
  await sql.updateTable('calendar').set({ trusted, doubted_since, last_seen: now }).execute();
  return trusted;
}

async function classesWithOverdue({ store: { sql } }: ServerContext, before: number) {
  const gone = ['deleted_at', 'expired_at'] as const;
  const rows = await sql
    .selectFrom('classes')
    .select('id')
    .where((row) => row.or(gone.map((column) => row(column, '<=', before))))
    .union(
      sql
        .selectFrom('assignments')
        .select('class_id as id')
        .where((row) => row.or(gone.map((column) => row(column, '<=', before)))),
    )
    .union(sql.selectFrom('pupils').select('class_id as id').where('deleted_at', '<=', before))
    .union(
      sql
        .selectFrom('goes')
        .innerJoin('assignments', 'assignments.code', 'goes.code')
        .select('class_id as id')
        .where('goes.deleted_at', '<=', before),
    )
    .execute();
  return rows.map(({ id }) => id);
}

/** Old invitations, holders of no work, and teachers who have had no class and not come. */
async function eraseLeftOvers({ sql }: Transaction, today: number, longAgo: number) {
  await sql.deleteFrom('invitations').where('expires_at', '<=', today).execute();
  await sql
    .deleteFrom('media')
    .where('added_at', '<=', today - DAY)
    .where('id', 'not in', sql.selectFrom('assignment_media').select('id'))
    .where('id', 'not in', sql.selectFrom('list_media').select('id'))
    .execute();
  const taught = sql.selectFrom('class_teachers');
  await sql
    .deleteFrom('classes')
    .where('is_no_class', '=', 1)
    .where('id', 'not in', sql.selectFrom('assignments').select('class_id'))
    .where((row) =>
      row.or([row('used_at', '<=', longAgo), row('id', 'not in', taught.select('class_id'))]),
    )
    .execute();
  const { numDeletedRows } = await sql
    .deleteFrom('teachers')
    .where('used_at', '<=', longAgo)
    .where('id', 'not in', taught.select('teacher_id'))
    .executeTakeFirst();
  return Number(numDeletedRows);
}
