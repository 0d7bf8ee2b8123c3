import type { Entries, Reader } from './disk';

/** Writes that are not stored yet, laid over what is. To write `undefined` deletes a key. */
export class WriteBuffer implements Reader {
  constructor(
    private readonly below: Reader,
    readonly writes = new Map<string, unknown>(),
  ) {}

  async get(key: string): Promise<unknown> {
    return this.writes.has(key) ? this.writes.get(key) : this.below.get(key);
  }

  async entries(prefix: string, first: string): Promise<Entries> {
    const written = [...this.writes].filter(([key]) => key.startsWith(prefix) && key >= first);
    const found = new Map([...(await this.below.entries(prefix, first)), ...written]);
    return [...found].filter(([, value]) => value !== undefined);
  }
}
