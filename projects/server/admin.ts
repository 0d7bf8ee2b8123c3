// What whoever runs the server can do straight in its database, also while it is served.
import { codeIn, LIMITS, type Removable } from 'guess-the-word/classroom';
import { write, type ServerContext } from './context';
import { announceAnything } from './other-processes';
import { askAsServer } from './requests/classes';
import { hashOfKey, newPhrase, unpredictable } from './secrets';
import { classIdsOf, findWork } from './store/room-tables';
import { readMarks } from './store/rows';
import type { Store } from './store/store';
import { invalidateRooms } from './store/transaction';

/** A pupil of a class, or a guest's go. */
export interface FoundPupil {
  id: string;
  name: string;
  schoolId: string | null;
  /** The name of the class, or of the guest's game. */
  place: string;
  what: Removable;
}

const folded = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .sort()
    .join(' ');

export class Admin {
  private readonly context: ServerContext;

  constructor(private readonly store: Store) {
    const { channels } = store.database;
    this.context = {
      store,
      variants: new Map(),
      keepsDays: LIMITS.daysToKeep,
      random: unpredictable,
      now: Date.now,
      uptime: () => 0,
      startedAt: 0,
      // A server on SQLite finds the changes by itself within seconds.
      publish: async () => channels && announceAnything(channels),
      report: () => undefined,
    };
  }

  async teachers() {
    const { sql } = this.store;
    const taught = await sql
      .selectFrom('class_teachers')
      .innerJoin('classes', 'id', 'class_id')
      .select(['teacher_id', 'class_id'])
      .where('is_no_class', '=', 0)
      .execute();
    const rows = await sql.selectFrom('teachers').selectAll().orderBy('name').execute();
    return rows.map(({ id, name, used_at }) => ({
      id,
      name,
      classes: taught.filter(({ teacher_id }) => teacher_id === id).map(({ class_id }) => class_id),
      usedAt: new Date(used_at).toJSON(),
    }));
  }

  async classes() {
    const { sql } = this.store;
    const teachers = await this.teachers();
    const pupils = sql
      .selectFrom('pupils')
      .select(({ fn }) => ['class_id', fn.countAll().as('count')]);
    const sizes = await pupils.where('deleted_at', 'is', null).groupBy('class_id').execute();
    const rows = await sql
      .selectFrom('classes')
      .selectAll()
      .where('is_no_class', '=', 0)
      .orderBy('used_at', 'desc')
      .execute();
    return rows.map(({ id, details, used_at, deleted_at, expired_at }) => ({
      id,
      name: JSON.parse(details).name as string,
      teachers: teachers
        .filter(({ classes }) => classes.includes(id))
        .map((one) => one.name || one.id),
      pupils: Number(sizes.find(({ class_id }) => class_id === id)?.count ?? 0),
      usedAt: new Date(used_at).toJSON(),
      isRemoved: (deleted_at ?? expired_at) !== null,
    }));
  }

  /** Signs the teacher out everywhere, since the old phrase may be in other hands. Null if there is none. */
  newPhrase(teacher_id: string): Promise<string | null> {
    return write(this.context, async (transaction) => {
      const { sql, now } = transaction;
      if (
        !(await sql
          .selectFrom('teachers')
          .select('id')
          .where('id', '=', teacher_id)
          .executeTakeFirst())
      )
        return null;
      const phrase = newPhrase();
      await sql.deleteFrom('teacher_keys').where('teacher_id', '=', teacher_id).execute();
      await sql
        .insertInto('teacher_keys')
        .values({ hash: hashOfKey(phrase), teacher_id, is_phrase: 1, added_at: now })
        .execute();
      for (const classId of await classIdsOf(sql, teacher_id))
        await invalidateRooms(transaction, { classId, isLive: true });
      return phrase;
    });
  }

  /** By a whole name in any order, the school's ID, or an id that this gave. In every class and game. */
  async findPupils(wanted: string): Promise<FoundPupil[]> {
    const { sql } = this.store;
    const pupils = await sql
      .selectFrom('pupils')
      .innerJoin('classes', 'classes.id', 'class_id')
      .select(['class_id', 'pupils.id', 'name', 'school_id', 'details'])
      .execute();
    const guests = await sql
      .selectFrom('goes')
      .innerJoin('assignments', 'assignments.code', 'goes.code')
      .select([
        'class_id',
        'assignments.id as assignmentId',
        'goes.code',
        'goes.id',
        'sender',
        'summary',
      ])
      .where('pupil_id', 'is', null)
      .execute();
    const all: FoundPupil[] = [
      ...pupils.map(({ class_id: classId, id, name, school_id: schoolId, details }) => ({
        ...{ id: `${classId}/${id}`, name, schoolId, place: JSON.parse(details).name },
        what: { kind: 'pupil' as const, classId, id },
      })),
      ...guests.map(({ class_id: classId, assignmentId, code, id, sender, summary }) => ({
        ...{ id: `${code}/${id}`, name: JSON.parse(sender ?? '{}').name ?? '', schoolId: null },
        place: JSON.parse(summary).name || code,
        what: { kind: 'go' as const, classId, assignmentId, id },
      })),
    ];
    return all.filter(
      ({ id, name, schoolId }) =>
        wanted === id || wanted === schoolId || folded(wanted) === folded(name),
    );
  }

  /** All that is kept of them, but their card. */
  async exportPupil({ what, ...who }: FoundPupil) {
    const { sql } = this.store;
    const { classId: class_id, id } = what as Extract<Removable, { id: string }>;
    const goes = await sql
      .selectFrom('goes')
      .innerJoin('assignments', 'assignments.code', 'goes.code')
      .select(['summary', 'sender', 'attempt', 'played_at', 'marks'])
      .where('class_id', '=', class_id)
      .where((row) =>
        what.kind === 'go'
          ? row.and({ 'assignments.id': what.assignmentId, 'goes.id': id })
          : row('pupil_id', '=', id),
      )
      .orderBy('played_at')
      .execute();
    const pupil = await sql
      .selectFrom('pupils')
      .innerJoin('classes', 'classes.id', 'class_id')
      .select(['supports', 'group_id', 'details'])
      .where((row) => row.and({ class_id, 'pupils.id': id }))
      .executeTakeFirst();
    const groups: { id: string; name: string }[] = JSON.parse(pupil?.details ?? '{}').groups ?? [];
    const practice = await sql
      .selectFrom('practice')
      .select(['word', 'log'])
      .where((row) => row.and({ class_id, pupil_id: id }))
      .execute();
    return {
      ...who,
      group: groups.find((group) => group.id === pupil?.group_id)?.name ?? null,
      supports: JSON.parse(pupil?.supports ?? '[]'),
      work: goes.map(({ summary, sender, attempt, played_at, marks }) => ({
        assignment: JSON.parse(summary).name,
        typedName: JSON.parse(sender ?? '{}').name ?? null,
        attempt,
        playedAt: new Date(played_at).toJSON(),
        marks: readMarks(marks),
      })),
      practice: Object.fromEntries(practice.map(({ word, log }) => [word, JSON.parse(log)])),
    };
  }

  async erase(all: readonly Removable[]): Promise<void> {
    await write(this.context, async (transaction) => {
      for (const what of all) await askAsServer('erase', { what }, transaction, this.context);
    });
    this.store.database.scrub();
  }

  /** False if there is none. */
  async deleteGame(code: string): Promise<boolean> {
    const { work } = (await findWork(this.store.sql, codeIn(code))) ?? {};
    if (work)
      await this.erase([{ kind: 'assignment', classId: work.classId, id: work.assignmentId }]);
    return work !== undefined;
  }
}
