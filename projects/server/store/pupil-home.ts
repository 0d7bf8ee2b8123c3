// Whose a pupil's token is, and what their own page shows.
import { byDate, cellOf, isPresent, statusOf, type PupilHome } from 'guess-the-word/classroom';
import { SqlClassTables } from './class-tables';
import type { Sql } from './database';
import type { Transaction } from './transaction';

export function findPupil(sql: Sql, tokenHash: string) {
  return sql
    .selectFrom('pupil_tokens')
    .innerJoin('pupils', (on) =>
      on.onRef('pupils.class_id', '=', 'pupil_tokens.class_id').onRef('pupils.id', '=', 'pupil_id'),
    )
    .innerJoin('classes', 'classes.id', 'pupils.class_id')
    .select([
      'pupils.id',
      'pupils.class_id as classId',
      'pupils.name',
      'pupils.supports',
      'classes.details',
      'classes.used_at as usedAt',
    ])
    .where('hash', '=', tokenHash)
    .where('pupils.deleted_at', 'is', null)
    .where('classes.deleted_at', 'is', null)
    .where('classes.expired_at', 'is', null)
    .executeTakeFirst();
}

/** Null if the token signs nobody in. */
export async function readPupilHome(
  transaction: Transaction,
  tokenHash: string,
): Promise<PupilHome | null> {
  const pupil = await findPupil(transaction.sql, tokenHash);
  if (!pupil) return null;
  const { id: pupilId, classId } = pupil;
  const tables = new SqlClassTables(transaction, 'server', Infinity);
  const goes = (await tables.goSummaries(classId, { pupilId }))
    .filter(isPresent)
    .sort((one, other) => one.playedAt - other.playedAt);
  const assignments = (await tables.assignments(classId)).filter(isPresent).sort(byDate).reverse();
  const work = assignments.flatMap((assignment) => {
    const { id, code, name, mode, day, closesAt, settings } = assignment;
    const status = statusOf(assignment, transaction.now);
    const cell = cellOf(
      assignment,
      pupilId,
      goes.filter((go) => go.assignmentId === id),
    );
    if (!cell || status === 'upcoming') return [];
    const { activity = 'play', readTo, givenBackAt } = assignment;
    const isMarked = activity !== 'test' || Boolean(givenBackAt);
    const { state, of } = cell;
    const { right, rightFirstTime } = isMarked ? cell : { right: 0, rightFirstTime: 0 };
    const shown = {
      code: code!,
      name,
      mode,
      activity,
      readTo,
      day,
      closesAt,
      variant: settings.variant,
    };
    return {
      ...shown,
      isMarked,
      isClosed: status === 'closed',
      score: { state, right, rightFirstTime, of },
    };
  });
  return {
    pupilId,
    name: pupil.name,
    className: JSON.parse(pupil.details).name,
    supports: JSON.parse(pupil.supports ?? '[]'),
    work,
  };
}
