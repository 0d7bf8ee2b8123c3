import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newToken } from 'guess-the-word/classroom';
import { nameKey } from 'guess-the-word/records';
import * as v from 'valibot';
import type { Runtime } from '../runtime';
import { AtomicFile } from '../saves/atomic-file';
import { stateFolder } from '../saves/state-folder';
import { messageOf, UsageError } from '../usage-error';
import { messages as m } from './messages';

const HEAD = { format: 'class-seat', version: 1 } as const;
const fileShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(HEAD.format), version: v.literal(HEAD.version), token: v.string() }),
);

/** One for each game and name, since children share computers. */
export function seatPath(code: string, name: string, { env }: Runtime): string {
  const pupil = hash('sha256', nameKey(name)).slice(0, 16);
  return join(stateFolder(env), 'seats', `${code}-${pupil}.json`);
}

/** A new token is on disk before the server hears of it, so no seat is ever taken and then lost. */
export function tokenAt(path: string): string {
  let text: string;
  try {
    const draft = AtomicFile.open(path);
    if (existsSync(path)) draft.discard();
    else draft.commit(JSON.stringify({ ...HEAD, token: newToken() }));
    text = readFileSync(path, 'utf8');
  } catch (error) {
    throw new UsageError(m.seatUnkept({ path, cause: messageOf(error) }));
  }
  const read = v.safeParse(fileShape, text);
  if (!read.success) throw new UsageError(m.seatUnreadable({ path }));
  return read.output.token;
}
