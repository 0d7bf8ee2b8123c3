import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { RoundResult, Text } from 'guess-the-word/engine';
import { resultFormat, saveFormat, type Format, type Save } from 'guess-the-word/records';
import * as v from 'valibot';
import type { Runtime } from '../runtime';
import { messages as m } from './messages';
import { stateFolder } from './state-folder';

export interface State {
  results: RoundResult[];
  games: StoredGame[];
}

export interface StoredGame {
  variant: string;
  /** Null for the words that the variant has unless told a language. */
  language: string | null;
  /** Counts the writes, so that a terminal can tell when it is behind. */
  revision: number;
  save: Save;
}

const FORMAT = 'terminal-state';
const VERSION = 2;
const NEWER = 'newer';

/** Each record carries its own version, as it does in the browser. */
const record = <Value>(format: Format<Value>) =>
  v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const read = format.read(dataset.value);
      if (!read.ok) addIssue({ message: read.code === 'newer' ? NEWER : undefined });
      return read.ok ? read.value : NEVER;
    }),
  );

const fileShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(FORMAT),
    version: v.pipe(v.number(), v.maxValue(VERSION, NEWER)),
    results: v.array(record(resultFormat)),
    games: v.array(
      v.object({
        variant: v.string(),
        // Version 1 lacks these two.
        language: v.optional(v.nullable(v.string()), null),
        revision: v.optional(v.number(), 1),
        save: record(saveFormat),
      }),
    ),
  }),
);

export const statePath = (env: Runtime['env']) => join(stateFolder(env), 'state.json');

/** A file that this release cannot read is moved aside, so that it is never overwritten. */
export function readState(path: string, warn: (text: Text) => void): State {
  if (!existsSync(path)) return { results: [], games: [] };
  const read = v.safeParse(fileShape, readFileSync(path, 'utf8'));
  if (read.success) return read.output;

  const aside = `${path}.set-aside-${randomBytes(4).toString('hex')}`;
  renameSync(path, aside);
  const isNewer = read.issues.some(({ message }) => message === NEWER);
  warn((isNewer ? m.newer : m.damaged)({ path: aside }));
  return { results: [], games: [] };
}

export function textOfState({ results, games }: State): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    results: results.map(resultFormat.write),
    games: games.map((game) => ({ ...game, save: saveFormat.write(game.save) })),
  });
}
