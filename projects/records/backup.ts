import * as v from 'valibot';
import { defineFormat, type Unreadable } from './format';

export const MAX_BACKUP_BYTES = 128 * 1024 * 1024;

/** Everything that a device holds. Each record is in its own format, and is read by that. */
export interface Backup {
  records: readonly { key: string; stored: unknown }[];
  /** Records that could not be read, carried along as they were found. */
  setAside: readonly { key: string; stored: unknown }[];
  /** Set if some of the device's storage could not be read, so that records may be missing. */
  incomplete?: boolean;
}

const records = v.array(v.object({ key: v.string(), stored: v.optional(v.unknown(), null) }));
const backupFormat = defineFormat<Backup>(
  'backup',
  v.object({ records, setAside: records, incomplete: v.optional(v.boolean()) }),
  // Version 2 adds `incomplete`.
  [(backup) => backup],
);

type BackupProblem = 'too-large' | Unreadable['code'];

export function writeBackup(backup: Backup): string {
  return JSON.stringify(backupFormat.write(backup));
}

export async function readBackup(
  file: Pick<Blob, 'size' | 'arrayBuffer'>,
): Promise<{ ok: true; value: Backup } | { ok: false; code: BackupProblem }> {
  if (file.size > MAX_BACKUP_BYTES) return { ok: false, code: 'too-large' };
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
    return backupFormat.read(JSON.parse(text));
  } catch {
    return { ok: false, code: 'damaged' };
  }
}
