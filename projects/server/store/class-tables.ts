// The classroom's `ClassTables`, in SQL.
import {
  DAY,
  NEW_PACE,
  type ClassTables,
  type GoChange,
  type GoFilter,
  type GoKey,
} from 'guess-the-word/classroom';
import {
  mediaIdsOf,
  mergeLearnLogs,
  type Assignment,
  type Go,
  type LearnLog,
  type SchoolClass,
} from 'guess-the-word/records';
import type { ExpressionBuilder } from 'kysely';
import { newCode } from '../secrets';
import type { Sql, Tables } from './database';
import {
  assignmentColumns,
  classDetails,
  GO_COLUMNS,
  goRow,
  readAssignment,
  readClass,
  readGo,
  readGoSummary,
  readSummary,
  SUMMARY_COLUMNS,
} from './rows';
import { announceClass, invalidateRooms, recordUse, type Transaction } from './transaction';

/** The server itself sees every class, and what it does to one is no use of it. */
export type Viewer = { teacherId: string } | 'server';

export class SqlClassTables implements ClassTables {
  private readonly sql: Sql;

  constructor(
    private readonly transaction: Transaction,
    private readonly viewer: Viewer,
    private readonly keepsDays: number,
  ) {
    this.sql = transaction.sql;
  }

  async classes(): Promise<SchoolClass[]> {
    const classes = [];
    for (const row of await this.visibleClasses().orderBy('id').execute()) {
      classes.push(readClass(row, await this.pupilRows(row.id)));
    }
    return classes;
  }

  async getClass(id: string): Promise<SchoolClass | undefined> {
    const query = this.visibleClasses().where('id', '=', id);
    const row = await (
      this.transaction.locksRows ? query.forNoKeyUpdate() : query
    ).executeTakeFirst();
    return row && readClass(row, await this.pupilRows(id));
  }

  async addClass(made: SchoolClass): Promise<boolean> {
    const { id, isNoClass, deletedAt } = made;
    const kept = { deleted_at: deletedAt, used_at: this.transaction.now, expired_at: null };
    const added = await this.sql
      .insertInto('classes')
      .values({ id, is_no_class: Number(isNoClass), ...kept, details: classDetails(made) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute();
    if (added.length === 0) return false;
    if (this.viewer !== 'server') {
      const owner = { class_id: id, teacher_id: this.viewer.teacherId, is_owner: 1 };
      await this.sql.insertInto('class_teachers').values(owner).execute();
    }
    await this.putPupils(made);
    announceClass(this.transaction, id);
    return true;
  }

  async putClass(changed: SchoolClass): Promise<void> {
    const { id, deletedAt } = changed;
    const before = await this.sql
      .selectFrom('classes')
      .select(['deleted_at', 'expired_at'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const isSame = deletedAt === (before.deleted_at ?? before.expired_at);
    await this.sql
      .updateTable('classes')
      .set({
        details: classDetails(changed),
        ...(!isSame && { deleted_at: deletedAt, expired_at: null }),
      })
      .where('id', '=', id)
      .execute();
    await this.putPupils(changed);
    if (!isSame) await invalidateRooms(this.transaction, { classId: id });
    await this.changed(id);
  }

  async eraseClass(id: string): Promise<void> {
    const teachers = this.sql.selectFrom('class_teachers').select('teacher_id');
    for (const { teacher_id } of await teachers.where('class_id', '=', id).execute()) {
      this.transaction.notices.push({ to: 'teacher', id: teacher_id });
    }
    await this.sql.deleteFrom('classes').where('id', '=', id).execute();
    this.transaction.notices.push({ to: 'rooms', classId: id }, { to: 'pupils', classId: id });
  }

  /** Work for no class goes game by game, so its date is that of the first with marks to go. */
  async keptUntil(classId: string): Promise<number> {
    const { used_at, is_no_class } = await this.sql
      .selectFrom('classes')
      .select(['used_at', 'is_no_class'])
      .where('id', '=', classId)
      .executeTakeFirstOrThrow();
    if (!is_no_class) return used_at + this.keepsDays * DAY;
    const first = await this.sql
      .selectFrom('assignments')
      .select('used_at')
      .where('class_id', '=', classId)
      .where('deleted_at', 'is', null)
      .where('expired_at', 'is', null)
      .where(hasMarks)
      .orderBy('used_at')
      .limit(1)
      .executeTakeFirst();
    return (first?.used_at ?? used_at) + this.keepsDays * DAY;
  }

  async assignments(classId: string) {
    const query = this.sql.selectFrom('assignments').select(SUMMARY_COLUMNS);
    return (await query.where('class_id', '=', classId).orderBy('id').execute()).map(readSummary);
  }

  async getAssignment(classId: string, id: string): Promise<Assignment | undefined> {
    const query = this.assignmentRow(classId, id).selectAll();
    const row = await (
      this.transaction.locksRows ? query.forNoKeyUpdate() : query
    ).executeTakeFirst();
    return row && readAssignment(row);
  }

  async putAssignment(assignment: Assignment): Promise<Assignment> {
    const { classId, id, deletedAt, opensAt, closesAt } = assignment;
    const columns = assignmentColumns(assignment);
    const before = await this.assignmentRow(classId, id)
      .select(['code', 'deleted_at', 'expired_at'])
      .executeTakeFirst();
    let code = before?.code;
    if (before) {
      const isSame = deletedAt === (before.deleted_at ?? before.expired_at);
      await this.sql
        .updateTable('assignments')
        .set({ ...columns, ...(!isSame && { deleted_at: deletedAt, expired_at: null }) })
        .where('code', '=', before.code)
        .execute();
      await invalidateRooms(this.transaction, { code: before.code });
    }
    while (code === undefined) {
      const kept = { deleted_at: deletedAt, used_at: this.transaction.now, expired_at: null };
      const access = { key_hash: null, takes_guests: 0, is_locked: 0 };
      const added = await this.sql
        .insertInto('assignments')
        .values({ code: newCode(), class_id: classId, id, ...access, ...kept, ...columns })
        .onConflict((conflict) => conflict.column('code').doNothing())
        .returning('code')
        .executeTakeFirst();
      code = added?.code;
    }
    await this.sql.deleteFrom('assignment_media').where('code', '=', code).execute();
    for (const id of mediaIdsOf(assignment.entries))
      await this.sql.insertInto('assignment_media').values({ code, id }).execute();
    // Work that is set ahead is in use until then.
    await recordUse(
      this.sql,
      Math.max(this.transaction.now, opensAt ?? 0, closesAt ?? 0),
      classId,
      code,
    );
    announceClass(this.transaction, classId);
    return { ...assignment, code };
  }

  async moveAssignment(classId: string, id: string, toClassId: string): Promise<void> {
    const code = await this.codeOf(classId, id);
    await this.sql
      .updateTable('assignments')
      .set({ class_id: toClassId })
      .where('code', '=', code)
      .execute();
    await invalidateRooms(this.transaction, { code });
    await this.changed(classId);
    await this.changed(toClassId);
  }

  async eraseAssignment(classId: string, id: string): Promise<void> {
    const code = await this.codeOf(classId, id);
    await this.sql.deleteFrom('assignments').where('code', '=', code).execute();
    this.transaction.notices.push({ to: 'rooms', classId });
    await this.changed(classId);
  }

  async goSummaries(classId: string, filter: GoFilter) {
    const found = [];
    for (const query of await this.goQueries(classId, filter)) {
      for (const row of await query.execute())
        found.push(readGoSummary(row, classId, row.assignment_id));
    }
    return found;
  }

  async goes(classId: string, filter: GoFilter): Promise<Go[]> {
    const found = [];
    for (const query of await this.goQueries(classId, filter)) {
      for (const row of await query.select('marks').execute()) {
        found.push(readGo(row, classId, row.assignment_id));
      }
    }
    return found;
  }

  async getGo({ classId, assignmentId, id }: GoKey): Promise<Go | undefined> {
    const row = await this.goRows(classId)
      .select('marks')
      .where('assignments.id', '=', assignmentId)
      .where('goes.id', '=', id)
      .executeTakeFirst();
    return row && readGo(row, classId, assignmentId);
  }

  async putGo(go: Go): Promise<void> {
    const code = await this.codeOf(go.classId, go.assignmentId);
    const row = goRow(code, go);
    const before = await this.sql
      .selectFrom('goes')
      .select('marks')
      .where((one) => one.and({ code, id: go.id }))
      .executeTakeFirst();
    await invalidateRooms(this.transaction, { code, seatId: go.id });
    await this.sql
      .insertInto('goes')
      .values(row)
      .onConflict((conflict) => conflict.columns(['code', 'id']).doUpdateSet(row))
      .execute();
    if (before && before.marks !== row.marks) await this.resumeFromMarks(code, go);
    await this.changed(go.classId);
  }

  async changeGo(key: GoKey, { pupilId, left, isFinished, deletedAt }: GoChange): Promise<void> {
    const code = await this.codeOf(key.classId, key.assignmentId);
    await invalidateRooms(this.transaction, { code, seatId: key.id });
    const is_finished = isFinished === undefined ? undefined : Number(isFinished);
    await this.sql
      .updateTable('goes')
      .set({ pupil_id: pupilId, words_left: left, is_finished, deleted_at: deletedAt })
      .where((row) => row.and({ code, id: key.id }))
      .execute();
    await this.changed(key.classId);
  }

  async eraseGo({ classId, assignmentId, id }: GoKey): Promise<void> {
    await eraseGoAt(this.transaction, await this.codeOf(classId, assignmentId), id);
    await this.changed(classId);
  }

  async practice(classId: string, pupilId?: string): Promise<Record<string, LearnLog>> {
    const query = this.sql.selectFrom('practice').selectAll().where('class_id', '=', classId);
    const rows = await query
      .$if(pupilId !== undefined, (own) => own.where('pupil_id', '=', pupilId!))
      .execute();
    const logs = new Map<string, [string, LearnLog[string]][]>();
    for (const { pupil_id, word, log } of rows) {
      if (!logs.has(pupil_id)) logs.set(pupil_id, []);
      logs.get(pupil_id)!.push([word, JSON.parse(log)]);
    }
    return Object.fromEntries([...logs].map(([id, words]) => [id, Object.fromEntries(words)]));
  }

  async addPractice(class_id: string, pupil_id: string, added: LearnLog): Promise<void> {
    for (const [word, sent] of Object.entries(added)) {
      const key = { class_id, pupil_id, word };
      const before = await this.sql
        .selectFrom('practice')
        .select('log')
        .where((row) => row.and(key))
        .executeTakeFirst();
      const log = JSON.stringify(
        before ? mergeLearnLogs({ word: JSON.parse(before.log) }, { word: sent })['word'] : sent,
      );
      await this.sql
        .insertInto('practice')
        .values({ ...key, log })
        .onConflict((conflict) =>
          conflict.columns(['class_id', 'pupil_id', 'word']).doUpdateSet({ log }),
        )
        .execute();
    }
  }

  private visibleClasses() {
    const all = this.sql.selectFrom('classes').selectAll();
    if (this.viewer === 'server') return all;
    const own = this.sql.selectFrom('class_teachers').select('class_id');
    return all.where('id', 'in', own.where('teacher_id', '=', this.viewer.teacherId));
  }

  private pupilRows(classId: string) {
    return this.sql
      .selectFrom('pupils')
      .selectAll()
      .where('class_id', '=', classId)
      .orderBy('place')
      .execute();
  }

  private async putPupils({ id: classId, pupils }: SchoolClass): Promise<void> {
    const gone = new Map((await this.pupilRows(classId)).map((row) => [row.id, row]));
    for (const [place, { id, name, groupId, schoolId, supports, deletedAt }] of pupils.entries()) {
      const before = gone.get(id);
      gone.delete(id);
      const after = {
        place,
        name,
        group_id: groupId,
        school_id: schoolId,
        deleted_at: deletedAt,
        supports: supports ? JSON.stringify(supports) : null,
      };
      if (before && JSON.stringify({ ...before, ...after }) === JSON.stringify(before)) continue;
      await this.sql
        .insertInto('pupils')
        .values({ class_id: classId, id, ...after, card: null })
        .onConflict((conflict) => conflict.columns(['class_id', 'id']).doUpdateSet(after))
        .execute();
      if (
        before &&
        (before.name !== name ||
          before.deleted_at !== deletedAt ||
          before.supports !== after.supports)
      ) {
        await invalidateRooms(this.transaction, { classId, pupilId: id });
      }
    }
    for (const id of gone.keys()) {
      await this.sql
        .deleteFrom('pupils')
        .where((row) => row.and({ class_id: classId, id }))
        .execute();
    }
  }

  private assignmentRow(classId: string, id: string) {
    return this.sql.selectFrom('assignments').where((row) => row.and({ class_id: classId, id }));
  }

  /** Empty where there is no such assignment, which then matches no row. */
  private async codeOf(classId: string, id: string): Promise<string> {
    return (await this.assignmentRow(classId, id).select('code').executeTakeFirst())?.code ?? '';
  }

  private goRows(classId: string) {
    return this.sql
      .selectFrom('assignments')
      .innerJoin('goes', 'goes.code', 'assignments.code')
      .select([...GO_COLUMNS, 'assignments.id as assignment_id'])
      .where('class_id', '=', classId);
  }

  /** One for each assignment that is asked for, so that there are few different statements. */
  private async goQueries(classId: string, { assignmentIds, pupilId }: GoFilter) {
    const all = this.goRows(classId).$if(pupilId !== undefined, (query) =>
      query.where('pupil_id', '=', pupilId!),
    );
    if (!assignmentIds) return [all];
    const known = await this.sql
      .selectFrom('assignments')
      .select('id')
      .where('class_id', '=', classId)
      .execute();
    const wanted = new Set(assignmentIds);
    return known
      .filter(({ id }) => wanted.has(id))
      .map(({ id }) => all.where('assignments.id', '=', id));
  }

  /** Homework whose marks were replaced goes on from them, with a new word. */
  private async resumeFromMarks(code: string, { id, marks }: Go): Promise<void> {
    const seat = await this.sql
      .updateTable('seats')
      .set({ play: null })
      .where((row) => row.and({ code, id }))
      .where('room_id', '<>', code)
      .returning('room_id')
      .executeTakeFirst();
    const pace = JSON.stringify({ ...NEW_PACE, deck: marks.map(({ word }) => word) });
    if (seat)
      await this.sql.updateTable('rooms').set({ pace }).where('id', '=', seat.room_id).execute();
  }

  private async changed(classId: string): Promise<void> {
    if (this.viewer !== 'server') await recordUse(this.sql, this.transaction.now, classId);
    announceClass(this.transaction, classId);
  }
}

/** With its seat, and in homework the seat's room. */
export async function eraseGoAt(transaction: Transaction, code: string, id: string): Promise<void> {
  const { sql } = transaction;
  await invalidateRooms(transaction, { code, seatId: id });
  const room = sql
    .selectFrom('seats')
    .select('room_id')
    .where((row) => row.and({ code, id }));
  await sql.deleteFrom('rooms').where('id', 'in', room).where('id', '<>', code).execute();
  await sql
    .deleteFrom('goes')
    .where((row) => row.and({ code, id }))
    .execute();
}

export function hasMarks({ exists, selectFrom }: ExpressionBuilder<Tables, 'assignments'>) {
  const goes = selectFrom('goes').select('goes.id').whereRef('goes.code', '=', 'assignments.code');
  return exists(goes.where('played', '>', 0));
}
