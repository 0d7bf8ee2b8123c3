import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';

/** A server on which the tests may make databases. `.ci/run` starts one. */
export const POSTGRES = process.env['TEST_POSTGRES'];

const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
const made = [];

export async function onPostgres(sql) {
  const client = new Client(POSTGRES);
  await client.connect();
  await client.query(sql).finally(() => client.end());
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
