// The teachers' and pupils' pages that this process keeps up to date.
import type { ChangedGo } from 'guess-the-word/classroom';
import { read, type Connection, type ServerContext } from './context';
import { topics } from './other-processes';
import { readPupilHome } from './store/pupil-home';
import { classIdsOf, classKeyHashes } from './store/room-tables';
import type { Notice } from './store/transaction';

/** A class finishes many words a second, and its teacher is told of them together. */
const GATHER_MILLISECONDS = 200;

interface TeacherListener {
  id: string;
  hash: string;
  /** With several processes: their classes, as last seen. */
  classIds: Set<string>;
}

interface PupilListener {
  hash: string;
  classId: string;
  pupilId: string;
}

/** Who may hear is read anew each time, so a key or card that has gone hears nothing more. */
export class Listeners {
  private readonly teachers = new Map<Connection, TeacherListener>();
  private readonly pupils = new Map<Connection, PupilListener>();
  /** By class: the goes that have changed, or null where anything may have. */
  private readonly news = new Map<string, ChangedGo[] | null>();
  private readonly staleHomes = new Set<Connection>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly context: ServerContext) {}

  get topics(): string[] {
    return [
      ...[...this.teachers.values()].flatMap(({ classIds }) => [...classIds].map(topics.markbook)),
      ...[...this.pupils.values()].map(({ classId }) => topics.pupils(classId)),
    ];
  }

  async addTeacher(connection: Connection, id: string, hash: string): Promise<void> {
    const teacher = { id, hash, classIds: new Set<string>() };
    if (connection.connected) this.teachers.set(connection, teacher);
    await this.followClasses(teacher);
  }

  async addPupil(connection: Connection, pupil: PupilListener): Promise<void> {
    if (connection.connected) this.pupils.set(connection, pupil);
    await this.context.store.database.channels?.listen([topics.pupils(pupil.classId)]);
  }

  remove(connection: Connection): void {
    this.teachers.delete(connection);
    this.pupils.delete(connection);
  }

  hear(notice: Notice): void {
    if (notice.to === 'pupils') {
      for (const [connection, { classId, pupilId }] of this.pupils) {
        if (classId === notice.classId && (notice.pupilId ?? pupilId) === pupilId)
          this.staleHomes.add(connection);
      }
    } else if (notice.to === 'teacher') {
      for (const [connection, teacher] of this.teachers) {
        if (teacher.id === notice.id) this.tellOfAnything(connection, teacher);
      }
    } else if (this.teachers.size === 0) {
      return;
    } else if (notice.to === 'teachers') {
      this.news.set(notice.classId, null);
    } else if (notice.to === 'markbook') {
      const { go } = notice;
      if (!this.news.has(go.classId)) this.news.set(go.classId, []);
      this.news.get(go.classId)?.push(go);
    }
    if (this.news.size + this.staleHomes.size > 0)
      this.timer ??= setTimeout(() => this.tell(), GATHER_MILLISECONDS);
  }

  /** After a change of which there is no notice. */
  hearOfAnything(): void {
    for (const [connection, teacher] of this.teachers) this.tellOfAnything(connection, teacher);
    for (const { classId, pupilId } of this.pupils.values())
      this.hear({ to: 'pupils', classId, pupilId });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.teachers.clear();
    this.pupils.clear();
  }

  /** A page reads after this, so it misses no mark that another process stores. */
  private async followClasses(teacher: TeacherListener): Promise<void> {
    const { sql, database } = this.context.store;
    if (!database.channels) return;
    teacher.classIds = new Set(await classIdsOf(sql, teacher.id));
    await database.channels.listen([...teacher.classIds].map(topics.markbook));
  }

  private tellOfAnything(connection: Connection, teacher: TeacherListener): void {
    void this.followClasses(teacher)
      .catch(this.context.report)
      .then(() => connection.emit('changed', { classId: null }));
  }

  private async tell(): Promise<void> {
    const [news, stale] = [[...this.news], [...this.staleHomes]];
    this.news.clear();
    this.staleHomes.clear();
    for (const [classId, goes] of news)
      await this.tellTeachers(classId, goes).catch(this.context.report);
    for (const connection of stale) await this.tellPupil(connection).catch(this.context.report);
    const hasMore = this.news.size + this.staleHomes.size > 0;
    this.timer = hasMore ? setTimeout(() => this.tell(), GATHER_MILLISECONDS) : undefined;
  }

  private async tellTeachers(classId: string, goes: ChangedGo[] | null): Promise<void> {
    if (this.teachers.size === 0) return;
    const allowed = await classKeyHashes(this.context.store.sql, classId);
    for (const [connection, teacher] of this.teachers) {
      if (!allowed.includes(teacher.hash)) continue;
      if (!teacher.classIds.has(classId)) await this.followClasses(teacher);
      connection.emit('changed', { classId, ...(goes && { goes }) });
    }
  }

  private async tellPupil(connection: Connection): Promise<void> {
    const pupil = this.pupils.get(connection);
    const home =
      pupil && (await read(this.context, (transaction) => readPupilHome(transaction, pupil.hash)));
    if (!pupil || this.pupils.get(connection) !== pupil) return;
    if (home) return void connection.emit('pupilHome', home);
    this.pupils.delete(connection);
    connection.emit('signedOut');
  }
}
