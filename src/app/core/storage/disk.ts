import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';

const RECORDS = 'records';

export type Entries = [key: string, value: unknown][];

/** Names one state of a record. Null stands for no record. */
export type Revision = string | null;

/** A record that was written without a revision has the empty one. */
export function revisionOf(stored: unknown): Revision {
  return stored === undefined ? null : ((stored as { revision?: string } | null)?.revision ?? '');
}

export interface Reader {
  get(key: string): Promise<unknown>;
  /** The entries whose keys begin with `prefix`, leaving out those that sort before `first`. */
  entries(prefix: string, first: string): Promise<Entries>;
}

/** The browser's IndexedDB. A failure closes the connection, so that the next try opens a new one. */
export class Disk {
  private connection?: Promise<IDBPDatabase>;

  read<Result>(query: (reader: Reader) => Promise<Result>): Promise<Result> {
    return this.attempt(async (database) => {
      const { store, done } = database.transaction(RECORDS);
      const [found] = await Promise.all([query(readerOf(store)), done]);
      return found;
    });
  }

  /** Reads and writes in one transaction, which no other tab can come between. */
  write(decide: (reader: Reader) => Promise<Iterable<Entries[number]>>): Promise<void> {
    return this.attempt(async (database) => {
      const transaction = database.transaction(RECORDS, 'readwrite');
      const { store, done } = transaction;
      const apply = async () => {
        const writes = await decide(readerOf(store));
        try {
          // A request that fails aborts the transaction, and `done` reports that.
          for (const [key, value] of writes) {
            (value === undefined ? store.delete(key) : store.put(value, key)).catch(() => null);
          }
        } catch (error) {
          transaction.abort();
          throw error;
        }
      };
      await Promise.all([apply(), done]);
    });
  }

  /** Safari drops the connection of a tab in the background, and the first use of it then fails. */
  private attempt<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    const once = async () => {
      try {
        return await work(await this.open());
      } catch (error) {
        this.close();
        throw error;
      }
    };
    return once().catch(once);
  }

  // No version is asked for: each record carries its own, so the database never needs upgrading.
  private open(): Promise<IDBPDatabase> {
    return (this.connection ??= openDB('guess-the-word', undefined, {
      upgrade: (database) => database.createObjectStore(RECORDS),
      blocking: () => this.close(),
    }));
  }

  private close(): void {
    this.connection?.then((database) => database.close()).catch(() => null);
    this.connection = undefined;
  }
}

function readerOf(
  store: IDBPObjectStore<unknown, ['records'], 'records', IDBTransactionMode>,
): Reader {
  return {
    get: (key) => store.get(key),
    async entries(prefix, first) {
      const range = IDBKeyRange.bound(first, `${prefix}\uffff`);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, place) => [key as string, values[place]]);
    },
  };
}
