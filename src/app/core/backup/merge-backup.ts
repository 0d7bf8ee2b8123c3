import type { RoundResult } from 'guess-the-word/engine';
import {
  canonical,
  fingerprintOf,
  isLostInMerge,
  resultFormat,
  STORED_FORMATS,
  trashFormat,
  type Backup,
  type Format,
  type ImportedResult,
  type Importing,
  type StoredFormat,
} from 'guess-the-word/records';
import { ASIDE } from '../storage/database';
import { newId } from '../storage/new-id';
import { keyOf, type Records } from '../storage/records';

/** The kind of a trash item that lost a merge. */
export const REPLACED = 'replaced';

/** A record that this device and the backup both had, and that differed. */
interface Conflict {
  key: string;
  label: string;
  kept: 'ours' | 'theirs' | 'both';
  /** Whether a copy went into the trash. */
  isTrashed: boolean;
}

export interface Imported {
  added: number;
  conflicts: Conflict[];
  unreadable: number;
}

type Item = Backup['records'][number];

export async function mergeBackup(records: Records, backup: Backup): Promise<Imported> {
  // What an older release set aside may well be readable now.
  const left = new Set([...backup.records, ...backup.setAside]);
  const results: ImportedResult[] = [];
  const conflicts: Conflict[] = [];
  let added = 0;
  for (const format of STORED_FORMATS) {
    for (const [name, theirs] of takeReadable(left, format)) {
      const ours = await records.get(format, name);
      if (format === resultFormat)
        results.push(importedResult(ours as RoundResult | undefined, theirs as RoundResult));
      if (ours === undefined) {
        await records.put(format, name, theirs);
        added++;
      } else {
        conflicts.push(...(await mergeRecord(records, format, ours, theirs, { name, results })));
      }
    }
  }
  await keepAside(records, [...left]);
  return { added, conflicts, unreadable: left.size };
}

function importedResult(ours: RoundResult | undefined, result: RoundResult): ImportedResult {
  const counts = ours && resultFormat.merge(ours, result, { name: '', results: [] }) === result;
  return { result, isNew: !ours, replaces: counts ? ours : undefined };
}

/** Gives a conflict only if it changed something, so a second import has nothing to report. */
async function mergeRecord(
  records: Records,
  format: StoredFormat,
  ours: unknown,
  theirs: unknown,
  importing: Importing,
): Promise<Conflict[]> {
  const [here, there] = [canonical(ours), canonical(theirs)];
  if (here === there) return [];
  const merged = format.merge(ours, theirs, importing);
  const result = canonical(merged);
  if (result !== here) await records.put(format, importing.name, merged);

  const key = keyOf(format, importing.name);
  let isTrashed = false;
  for (const side of [ours, theirs].filter((side) => isLostInMerge(format, side, merged))) {
    const id = `${REPLACED}/${fingerprintOf(key + canonical(side))}`;
    const kept = [{ key, stored: format.write(side) }];
    const item = { deletedAt: Date.now(), kind: REPLACED, label: labelOf(side), records: kept };
    isTrashed = (await records.add(trashFormat, id, item)) || isTrashed;
  }
  if (result === here && !isTrashed) return [];
  const kept = result === here ? 'ours' : result === there ? 'theirs' : 'both';
  return [{ key, label: labelOf(merged), kept, isTrashed }];
}

/** The readable records of one format, by name. They are taken out of `left`. */
function takeReadable(left: Set<Item>, format: Format<unknown>): [string, unknown][] {
  const prefix = keyOf(format, '');
  return [...left].flatMap((item) => {
    const read = item.key.startsWith(prefix) && format.read(item.stored);
    if (!read || !read.ok) return [];
    left.delete(item);
    return [[item.key.slice(prefix.length), read.value]];
  });
}

async function keepAside({ buffer }: Records, items: readonly Item[]): Promise<void> {
  const known = new Set((await buffer.entries(ASIDE, ASIDE)).map(([, item]) => canonical(item)));
  for (const item of items)
    if (!known.has(canonical(item))) buffer.writes.set(ASIDE + newId(), item);
}

function labelOf(value: unknown): string {
  const { name, pupil, day } = Object(value);
  return [name, pupil, day].find((text) => typeof text === 'string') ?? '';
}
