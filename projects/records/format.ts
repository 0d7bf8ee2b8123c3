import type { RoundResult } from 'guess-the-word/engine';
import * as v from 'valibot';

/** A value as it is stored or sent: with the name and version of its format. */
export interface Stored {
  format: string;
  version: number;
  data: unknown;
}

export interface Unreadable {
  ok: false;
  code: 'damaged' | 'newer';
}

export interface Format<Value> {
  readonly name: string;
  write(value: Value): Stored;
  read(stored: unknown): { ok: true; value: Value } | Unreadable;
}

/**
 * A format starts at version 1. To change it, append a migration, which turns the data of the
 * version before into the new shape, and freeze a sample of the new version in `fixtures/`.
 */
export function defineFormat<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  migrations: readonly ((data: unknown) => unknown)[] = [],
): Format<Value> {
  const version = migrations.length + 1;
  const envelope = v.object({
    format: v.literal(name),
    version: v.pipe(v.number(), v.integer(), v.minValue(1)),
    data: v.optional(v.unknown()),
  });

  return {
    name,
    write: (data) => ({ format: name, version, data }),
    read(stored) {
      if (!v.is(envelope, stored)) return { ok: false, code: 'damaged' };
      if (stored.version > version) return { ok: false, code: 'newer' };
      try {
        const data = migrations
          .slice(stored.version - 1)
          .reduce((older, migrate) => migrate(older), stored.data);
        return { ok: true, value: v.parse(schema, data, { abortEarly: true }) };
      } catch {
        return { ok: false, code: 'damaged' };
      }
    },
  };
}

/** What a merge rule may know of the import beyond its two records. */
export interface Importing {
  /** The records' key, without the name of their format. */
  name: string;
  /** All of the backup's results. */
  results: readonly ImportedResult[];
}

export interface ImportedResult {
  result: RoundResult;
  isNew: boolean;
  /** This device's result of the same round, if the backup's has taken its place. */
  replaces?: RoundResult;
}

/** Whether the result that counts for a round has just come from the backup. */
export function isDecidedThere(roundId: string, { results }: Importing): boolean {
  return results.some(
    ({ result, isNew, replaces }) => result.id === roundId && (isNew || replaces),
  );
}

/** A format that a device stores, and so one that a backup brings. */
export interface StoredFormat<Value = unknown> extends Format<Value> {
  /** For a record that both sides have. Merging its result with `theirs` again changes nothing. */
  merge(ours: Value, theirs: Value, importing: Importing): Value;
  /**
   * Whether the merge left out something of one side, which then goes into the trash. By default,
   * whether that side says anything that the result does not.
   */
  loses?(side: Value, merged: Value): boolean;
}

interface Definition<Value> extends Pick<StoredFormat<Value>, 'name' | 'merge' | 'loses'> {
  schema: v.GenericSchema<unknown, Value>;
  migrations?: readonly ((data: unknown) => unknown)[];
}

export function defineStoredFormat<Value>(definition: Definition<Value>): StoredFormat<Value> {
  const { name, schema, migrations, merge, loses } = definition;
  return { ...defineFormat(name, schema, migrations), merge, loses };
}

/** The merge rule of a record that never changes. */
export const keepOurs = <Value>(ours: Value) => ours;

export function keepLater<Value extends { savedAt: number }>(ours: Value, theirs: Value): Value {
  return theirs.savedAt > ours.savedAt ? theirs : ours;
}

/** A match that was only set up must not push out one with a score. */
export function keepScored<Match extends { savedAt: number; score: object }>(
  ours: Match,
  theirs: Match,
): Match {
  const hasScore = ({ score }: Match) => Object.values(score).some((wins) => wins > 0);
  if (hasScore(ours) === hasScore(theirs)) return keepLater(ours, theirs);
  return hasScore(ours) ? ours : theirs;
}

/** The same text for the same data, in whatever order its keys were written. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner) =>
    isRecord(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([one], [other]) => (one < other ? -1 : 1)))
      : inner,
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
