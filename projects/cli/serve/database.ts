import { join } from 'node:path';
import type { Text } from 'guess-the-word/engine';
import { NewerDatabase, SqliteUnavailable, Store } from 'guess-the-word/server';
import { stateFolder } from '../saves/state-folder';
import { messageOf, UsageError } from '../usage-error';
import { messages as m } from './messages';

export const databaseOf = (asked: string | undefined, env: NodeJS.ProcessEnv) =>
  asked || env['HANGMAN_DATABASE'] || join(stateFolder(env), 'classes.sqlite');

/** Null where this computer has no SQLite, or the usual database cannot be had: the site needs none. */
export async function openStore(
  asked: string | undefined,
  env: NodeJS.ProcessEnv,
  warn: (why: Text) => void,
) {
  const chosen = asked || env['HANGMAN_DATABASE'];
  const where = databaseOf(asked, env);
  try {
    return await Store.open(where);
  } catch (error) {
    // A URL may hold a password, before its host or after its path.
    const place = where.includes('://') ? where.replace(/\/\/.*@/s, '//').split('?')[0]! : where;
    const cause = messageOf(error) || String((error as NodeJS.ErrnoException).code);
    const isUnavailable = error instanceof SqliteUnavailable;
    const why = isUnavailable
      ? m.noSqlite({ platform: `${process.platform}-${process.arch}` })
      : error instanceof NewerDatabase
        ? m.databaseNewer({ place })
        : m.databaseFailed({ place, cause });
    if (chosen && !isUnavailable) throw new UsageError(why);
    warn(why);
    warn(m.siteOnly);
    return null;
  }
}
