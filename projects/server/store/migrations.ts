import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import type { Database } from './database';

/** To change the schema, append a migration and freeze a sample of it in `fixtures/`. */
function migrations(isShared: boolean): Record<string, Migration> {
  return {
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
        if (!isShared) return;
        // Socket.IO's adapter expects it, though our notices are too short to be put in it.
        await schema
          .createTable('socket_io_attachments')
          .ifNotExists()
          .addColumn('id', 'bigserial', (column) => column.unique())
          .addColumn('created_at', 'timestamptz', (column) => column.defaultTo(sql`now()`))
          .addColumn('payload', 'bytea')
          .execute();
      },
    },
  };
}

/** The database was last used by a later release, and is left as it is. */
export class NewerDatabase extends Error {}

export async function migrate({ kysely, pool }: Database): Promise<void> {
  const provider = { getMigrations: async () => migrations(pool !== undefined) };
  const migrator = new Migrator({ db: kysely, provider });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const done = await sql<{ name: string }>`select name from kysely_migration`
    .execute(kysely)
    .catch(() => ({ rows: [] }));
  throw done.rows.some(({ name }) => !(name in migrations(false))) ? new NewerDatabase() : error;
}
