// Backups: all of a device's records as one file, and such a file merged into them.
import { inject, Injectable } from '@angular/core';
import type { Backup } from 'guess-the-word/records';
import { ASIDE, Database } from '../storage/database';
import { RecordStore } from '../storage/record-store';
import { mergeBackup, type Imported } from './merge-backup';

@Injectable({ providedIn: 'root' })
export class Backups {
  private readonly database = inject(Database);
  private readonly store = inject(RecordStore);

  async export(): Promise<Backup> {
    const { found, isComplete } = await this.database.read((reader) => reader.entries('', ''));
    const all = found.map(([key, stored]) => ({ key, stored }));
    return {
      records: all.filter(({ key }) => !key.startsWith(ASIDE)),
      setAside: all.filter(({ key }) => key.startsWith(ASIDE)).map(({ stored }) => asFound(stored)),
      ...(!isComplete && { incomplete: true }),
    };
  }

  /** The records that could not be read, each as it was found. */
  async setAside(): Promise<Backup['setAside']> {
    const { found } = await this.database.read((reader) => reader.entries(ASIDE, ASIDE));
    return found.map(([, stored]) => asFound(stored));
  }

  /** Null if this device's records cannot be read: there is then nothing to merge with. */
  async import(backup: Backup): Promise<Imported | null> {
    const { isComplete } = await this.database.read((reader) => reader.get(ASIDE));
    return isComplete ? this.store.transact((records) => mergeBackup(records, backup)) : null;
  }
}

const asFound = (stored: unknown) => stored as Backup['setAside'][number];
