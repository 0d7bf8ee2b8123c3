import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { Client } from 'pg';
import { openDatabase } from '../store/open-database';

/** A server on which the tests may make databases. `.ci/run` starts one. */
export const POSTGRES = process.env['TEST_POSTGRES'];

const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
const made = [];

export async function onPostgres(statement) {
  const client = new Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

afterAll(async () => {
  rmSync(folder, { recursive: true, force: true });
  for (const name of made) await onPostgres(`drop database ${name} with (force)`);
}, 60_000);

export const newSqlite = async () => join(folder, `${randomUUID()}.sqlite`);

export async function newPostgres() {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onPostgres(`create database ${name}`);
  made.push(name);
  return new URL(`/${name}`, POSTGRES).href;
}

export const DATABASES = [
  ['SQLite', newSqlite],
  ...(POSTGRES ? [['PostgreSQL', newPostgres]] : []),
];

export async function fromSample(place, name) {
  const database = await openDatabase(place);
  const sample = readFileSync(`projects/server/fixtures/${name}.sql`, 'utf8');
  for (const statement of sample.trim().split(';\n'))
    await sql.raw(statement).execute(database.kysely);
  await database.close();
  return place;
}
