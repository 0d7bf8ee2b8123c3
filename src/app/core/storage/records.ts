import type { Format } from 'guess-the-word/records';
import { ASIDE } from './database';
import type { WriteBuffer } from './write-buffer';
import { newId } from './new-id';
import { revisionOf, type Revision } from './disk';

export const keyOf = (format: Format<unknown>, name: string) => `${format.name}/${name}`;

/** A record as it was read. A write that builds on it names its revision. */
export interface WithRevision<Value> {
  value: Value | undefined;
  revision: Revision;
}

/** The records inside one transaction. One that cannot be read is set aside, never overwritten. */
export class Records {
  constructor(readonly buffer: WriteBuffer) {}

  async read<Value>(format: Format<Value>, name: string): Promise<WithRevision<Value>> {
    const key = keyOf(format, name);
    const stored = await this.buffer.get(key);
    const value = stored === undefined ? undefined : this.valueOf(format, key, stored);
    return { value, revision: value === undefined ? null : revisionOf(stored) };
  }

  async get<Value>(format: Format<Value>, name: string): Promise<Value | undefined> {
    return (await this.read(format, name)).value;
  }

  /** By name: those that begin with `prefix`, from the name `first` on. */
  async all<Value>(format: Format<Value>, prefix = '', first = prefix) {
    const values = new Map<string, Value>();
    const entries = await this.buffer.entries(keyOf(format, prefix), keyOf(format, first));
    for (const [key, stored] of entries) {
      const value = this.valueOf(format, key, stored);
      if (value !== undefined) values.set(key.slice(format.name.length + 1), value);
    }
    return values;
  }

  /** Returns the new revision. */
  async put<Value>(format: Format<Value>, name: string, value: Value): Promise<Revision> {
    await this.read(format, name);
    const revision = newId();
    this.buffer.writes.set(keyOf(format, name), { ...format.write(value), revision });
    return revision;
  }

  /** Writes a record unless there is one, and returns whether it did. */
  async add<Value>(format: Format<Value>, name: string, value: Value): Promise<boolean> {
    const isNew = (await this.get(format, name)) === undefined;
    if (isNew) await this.put(format, name, value);
    return isNew;
  }

  /** For good. What a person deletes goes through `Trash`. */
  async remove(format: Format<unknown>, name: string): Promise<void> {
    await this.read(format, name);
    this.buffer.writes.set(keyOf(format, name), undefined);
  }

  private valueOf<Value>(format: Format<Value>, key: string, stored: unknown): Value | undefined {
    const read = format.read(stored);
    if (read.ok) return read.value;
    this.buffer.writes.set(ASIDE + newId(), { key, stored }).set(key, undefined);
    return undefined;
  }
}
