import type { RoundResult } from 'guess-the-word/engine';
import { saveFormat, type Save } from 'guess-the-word/records';
import { addResult } from '../storage/history-store';
import type { Records } from '../storage/records';
import type { Revision } from '../storage/revision';
import { discard } from '../storage/trash';

export interface Write {
  save: Save;
  result?: RoundResult | null;
  /** Puts the save that this one replaces into the trash, under this name. */
  discardAs?: string;
}

/** A save and its result are one transaction. Returns the revision of the last save. */
export async function putWrites(records: Records, slot: string, writes: readonly Write[]) {
  let revision: Revision = null;
  for (const { save, result, discardAs: label } of writes) {
    if (label) await discard(records, { kind: 'game', label }, [[saveFormat, slot]]);
    if (result) await addResult(records, result);
    revision = await records.put(saveFormat, slot, save);
  }
  return revision;
}
