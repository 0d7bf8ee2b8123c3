import { join } from 'node:path';
import { NewerDatabase, Store } from 'guess-the-word/server';
import { stateFolder } from '../saves/state-folder';
import type { Terminal } from '../terminal/terminal';
import { messageOf, UsageError } from '../usage-error';
import { messages as m } from './messages';

/** Null where no database was asked for and the usual one cannot be had: the site needs none. */
export async function openStore(asked: string | undefined, terminal: Terminal) {
  const { env } = terminal.host;
  const chosen = asked || env['HANGMAN_DATABASE'];
  const where = chosen || join(stateFolder(env), 'classes.sqlite');
  try {
    return await Store.open(where);
  } catch (error) {
    // A URL may hold a password, before its host or after its path.
    const place = where.includes('://') ? where.replace(/\/\/.*@/s, '//').split('?')[0]! : where;
    const cause = messageOf(error) || String((error as NodeJS.ErrnoException).code);
    const why =
      error instanceof NewerDatabase
        ? m.databaseNewer({ place })
        : m.databaseFailed({ place, cause });
    if (chosen) throw new UsageError(why);
    terminal.warn(why);
    terminal.warn(m.siteOnly);
    return null;
  }
}
