import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import { backUp } from './backups';
import type { Database } from './database';
import { upgradeGames } from './upgrade-games';

/** The same in SQLite and PostgreSQL. A long column comes last, where SQLite need not read past it. */
const CLASS_TABLES = `
  create table teachers (
    id text primary key, name text not null, used_at double precision not null);
  create table teacher_keys (
    hash text primary key, teacher_id text not null references teachers on delete cascade,
    is_phrase integer not null, added_at double precision not null);
  create index keys_by_teacher on teacher_keys (teacher_id);
  create table teacher_lists (
    teacher_id text not null references teachers on delete cascade, id text not null,
    saved_at double precision not null, summary text not null, entries text not null,
    primary key (teacher_id, id));

  create table classes (
    id text primary key, is_no_class integer not null, deleted_at double precision,
    used_at double precision not null, expired_at double precision, details text not null);
  create table class_teachers (
    class_id text not null references classes on delete cascade,
    teacher_id text not null references teachers on delete cascade, is_owner integer not null,
    primary key (class_id, teacher_id));
  create index classes_by_teacher on class_teachers (teacher_id);
  create table invitations (
    hash text primary key, class_id text not null references classes on delete cascade,
    teacher_id text not null references teachers on delete cascade,
    expires_at double precision not null, accepted_by text);
  create table pupils (
    class_id text not null references classes on delete cascade, id text not null,
    place integer not null, name text not null, group_id text, school_id text,
    deleted_at double precision, card text unique, supports text, primary key (class_id, id));
  create table practice (
    class_id text not null, pupil_id text not null, word text not null, log text not null,
    primary key (class_id, pupil_id, word),
    foreign key (class_id, pupil_id) references pupils on delete cascade);
  create table tablets (
    id text primary key, hash text not null unique,
    class_id text not null references classes on delete cascade, teacher_id text not null,
    added_at double precision not null);
  create table pupil_tokens (
    hash text primary key, class_id text not null, pupil_id text not null,
    tablet_id text references tablets on delete cascade, added_at double precision not null,
    foreign key (class_id, pupil_id) references pupils on delete cascade);
  create index tokens_by_pupil on pupil_tokens (class_id, pupil_id);
  create index tokens_by_tablet on pupil_tokens (tablet_id);

  create table assignments (
    code text primary key, class_id text not null references classes on delete cascade,
    id text not null, key_hash text, takes_guests integer not null, is_locked integer not null,
    deleted_at double precision, used_at double precision not null, expired_at double precision,
    edition text not null, summary text not null, words text not null, unique (class_id, id));
  create table goes (
    code text not null references assignments on delete cascade, id text not null,
    pupil_id text, sender text, attempt double precision not null, played integer not null,
    words_right integer not null, right_first_time integer not null,
    words_left double precision not null, is_finished integer not null,
    played_at double precision not null, deleted_at double precision, marks text not null,
    primary key (code, id));
  create index goes_by_pupil on goes (code, pupil_id);
  create index removed_goes on goes (deleted_at) where deleted_at is not null;

  create table rooms (
    id text primary key, code text not null references assignments on delete cascade,
    revision integer not null, pace text not null);
  create index rooms_by_code on rooms (code);
  create table seats (
    code text not null, id text not null, room_id text not null references rooms on delete cascade,
    place integer not null, team integer, revision integer not null, play text,
    primary key (code, id), foreign key (code, id) references goes on delete cascade);
  create index seats_by_room on seats (room_id);
  create table seat_tokens (
    code text not null, hash text not null, seat_id text not null, claim text,
    primary key (code, hash), foreign key (code, seat_id) references seats on delete cascade);
  create index tokens_by_seat on seat_tokens (code, seat_id);

  create table media (
    id text primary key, teacher_id text not null, size integer not null,
    added_at double precision not null, data text not null);
  create index media_by_teacher on media (teacher_id, size);
  create table assignment_media (
    code text not null references assignments on delete cascade, id text not null,
    primary key (code, id));
  create index assignments_by_media on assignment_media (id);
  create table list_media (
    teacher_id text not null, list_id text not null, id text not null,
    primary key (teacher_id, list_id, id),
    foreign key (teacher_id, list_id) references teacher_lists on delete cascade on update cascade);
  create index lists_by_media on list_media (id);

  create table calendar (
    trusted double precision not null, last_seen double precision not null,
    doubted_since double precision, checked_at double precision);
insert into calendar values (0, 0, null, null)`;

/** To change the schema, append a migration and freeze a sample of it in `fixtures/`. */
const MIGRATIONS: Record<string, Migration> = {
  '0001-games': {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable('games')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('code', 'text', (column) => column.notNull().unique())
        .addColumn('expires_at', 'double precision', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('founding', 'text', (column) => column.notNull())
        .execute();
      await schema.createIndex('games_by_expiry').on('games').column('expires_at').execute();
      await schema
        .createTable('changes')
        .addColumn('game', 'text', (column) =>
          column.notNull().references('games.id').onDelete('cascade'),
        )
        .addColumn('revision', 'integer', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('change', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('changes_in_order', ['game', 'revision'])
        .execute();
    },
  },
  '0002-classes': {
    async up(kysely: Kysely<unknown>) {
      for (const statement of CLASS_TABLES.split(';')) await sql.raw(statement).execute(kysely);
      await upgradeGames(kysely);
      await kysely.schema.dropTable('changes').execute();
      await kysely.schema.dropTable('games').execute();
      await kysely.schema.dropTable('socket_io_attachments').ifExists().execute();
    },
  },
};

/** The database was last used by a later release, and is left as it is. */
export class NewerDatabase extends Error {}

export async function migrate({ kysely, path, scrub }: Database): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const migrator = new Migrator({ db: kysely, provider });
  const waiting = (await migrator.getMigrations()).map(({ executedAt }) => !executedAt);
  if (path && !waiting[0] && waiting.includes(true))
    await backUp(path, 'before-upgrade', Date.now());
  const { error, results } = await migrator.migrateToLatest();
  if (!error) return results?.length ? scrub() : undefined;
  const done = await sql<{ name: string }>`select name from kysely_migration`
    .execute(kysely)
    .catch(() => ({ rows: [] }));
  throw done.rows.some(({ name }) => !(name in MIGRATIONS)) ? new NewerDatabase() : error;
}
