// Recordings and photos: where they are kept, and how a sound is played.
import { inject, Injectable } from '@angular/core';
import type { Entry } from 'guess-the-word/engine';
import {
  mediaFormat,
  mediaIdOf,
  mediaIdsOf,
  STORED_FORMATS,
  type MediaType,
} from 'guess-the-word/records';
import { RecordStore } from '../storage/record-store';

/** Gives a file as base64, or null. */
export type MediaSource = (id: string) => Promise<string | null>;

const UNUSED_MILLISECONDS = 24 * 60 * 60 * 1000;
const CAN_HOLD_MEDIA = ['list', 'class-assignment', 'learn-plan', 'save', 'trash'];

@Injectable({ providedIn: 'root' })
export class MediaStore {
  /** Asked for what this device lacks. What they give is kept, so that it plays offline. */
  readonly sources = new Set<MediaSource>();
  private readonly store = inject(RecordStore);

  async add(bytes: Uint8Array, type: MediaType): Promise<string> {
    const id = mediaIdOf(bytes, type);
    await this.addAll({
      [id]: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')),
    });
    return id;
  }

  addAll(files: Readonly<Record<string, string>>): Promise<void> {
    return this.store.transact(async (records) => {
      for (const [id, data] of Object.entries(files))
        await records.put(mediaFormat, id, { data, savedAt: Date.now() });
    });
  }

  async bytesOf(id: string): Promise<Uint8Array<ArrayBuffer> | null> {
    const data = await this.dataOf(id);
    return data ? Uint8Array.from(atob(data), (character) => character.charCodeAt(0)) : null;
  }

  async dataOf(id: string): Promise<string | null> {
    const stored = await this.store.get(mediaFormat, id);
    if (stored) return stored.data;
    for (const source of this.sources) {
      const data = await source(id);
      if (data) return this.addAll({ [id]: data }).then(() => data);
    }
    return null;
  }

  /** All of these entries' files that can be had, by id. */
  async filesOf(entries: readonly Entry[]): Promise<Record<string, string>> {
    const files: Record<string, string> = {};
    for (const id of mediaIdsOf(entries)) {
      const data = await this.dataOf(id);
      if (data) files[id] = data;
    }
    return files;
  }

  /** Removes what nothing has used for a day, not even in Recently deleted. */
  sweep(): Promise<void> {
    return this.store.transact(async (records) => {
      const files = await records.all(mediaFormat);
      const used = new Set<string>();
      for (const format of files.size > 0
        ? STORED_FORMATS.filter(({ name }) => CAN_HOLD_MEDIA.includes(name))
        : []) {
        const text = JSON.stringify([...(await records.all(format)).values()]);
        for (const [id] of text.matchAll(/[\da-f]{32}\.\w{3}/g)) used.add(id);
      }
      for (const [id, { savedAt }] of files) {
        if (!used.has(id) && Date.now() - savedAt > UNUSED_MILLISECONDS)
          await records.remove(mediaFormat, id);
      }
    });
  }
}
