// `hangman admin`: it works on the database itself, so it needs no key, and the server may be running.
import { existsSync } from 'node:fs';
import { Admin, copyDatabase, DatabaseInUse, restoreDatabase } from 'guess-the-word/server';
import type { ADMIN_ACTIONS } from '../command-line/server-commands';
import { table } from '../terminal/layout';
import { styled } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { messageOf, UsageError } from '../usage-error';
import { databaseOf, openStore } from './database';
import { adminMessages as m } from './messages';

type Action = (typeof ADMIN_ACTIONS)[number];

interface AdminFlags {
  database?: string;
  yes?: boolean;
  json?: boolean;
}

export async function admin(
  action: Action,
  given: string | undefined,
  flags: AdminFlags,
  terminal: Terminal,
): Promise<void> {
  const { env } = terminal.runtime;
  const [database, subject] = [databaseOf(flags.database, env), given?.trim() ?? ''];
  const isFile = !database.includes('://');
  if (!subject && action !== 'teachers' && action !== 'classes')
    throw new UsageError(m.needsSubject({ action }));
  if (isFile && action !== 'restore' && !existsSync(database))
    throw new UsageError(m.noDatabase({ path: database }));
  if (action === 'backup' || action === 'restore') {
    if (!isFile) throw new UsageError(m.usePgDump);
    return copy(action, database, subject, flags, terminal);
  }

  const store = await openStore(database, env, (why) => terminal.warn(why));
  if (!store) throw new UsageError(m.noDatabase({ path: database }));
  try {
    await change(action, new Admin(store), subject, flags, terminal);
  } finally {
    await store.close();
  }
}

async function copy(
  action: 'backup' | 'restore',
  database: string,
  path: string,
  { json }: AdminFlags,
  { out, say }: Terminal,
) {
  if (action === 'backup' && existsSync(path)) throw new UsageError(m.exists({ path }));
  try {
    await (action === 'backup'
      ? copyDatabase(database, path)
      : restoreDatabase(database, path, Date.now()));
  } catch (error) {
    if (error instanceof DatabaseInUse) throw new UsageError(m.stopFirst);
    throw new UsageError(m.notCopied({ path, cause: messageOf(error) }));
  }
  if (json) out.printJson({ path });
  else out.print(say((action === 'backup' ? m.backedUp : m.restored)({ path })));
}

async function change(
  action: Action,
  admin: Admin,
  subject: string,
  { json, yes }: AdminFlags,
  terminal: Terminal,
) {
  const { out, say } = terminal;
  const print = (result: object, text: string) => (json ? out.printJson(result) : out.print(text));
  function list(name: string, rows: readonly object[]): void {
    if (json) return out.printJson({ [name]: rows });
    if (!rows[0]) return out.print(say(m.none));
    const heading = Object.keys(rows[0]).map((key) => styled('bold', key));
    out.printAll(
      table(
        [heading, ...rows.map((row) => Object.values(row).map((value) => String(value ?? '')))],
        2,
      ),
    );
  }

  if (action === 'teachers' || action === 'classes') return list(action, await admin[action]());
  if (action === 'new-phrase') {
    const phrase = await admin.newPhrase(subject);
    if (!phrase) throw new UsageError(m.noTeacher({ id: subject }));
    return print({ phrase }, say(m.newPhrase({ phrase })));
  }
  if (action === 'delete-game') {
    if (!(await admin.deleteGame(subject))) throw new UsageError(m.noGame({ code: subject }));
    return print({ erased: 1 }, say(m.erased));
  }

  const found = await admin.findPupils(subject);
  if (found.length === 0) throw new UsageError(m.noPupil({ name: subject }));
  if (action === 'export-pupil') {
    return out.printJson({ pupils: await Promise.all(found.map((one) => admin.exportPupil(one))) });
  }
  // Two children may share a name, so the list is seen first.
  if (!yes || !json)
    list(
      'pupils',
      found.map(({ id, name, schoolId, place }) => ({ id, name, schoolId, place })),
    );
  if (!yes) throw new UsageError(m.confirm);
  await admin.erase(found.map(({ what }) => what));
  print({ erased: found.length }, say(m.erased));
}
