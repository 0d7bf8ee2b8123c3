import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { CompiledQuery, Kysely } from 'kysely';
import type { Tables } from './database';

type Row = Tables['changes'];

interface Waiting {
  row: Row;
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

const LARGEST_BATCH = 100;
/** A sync costs as much for one change as for many, so a busy server lets them gather. */
const MILLISECONDS_BETWEEN_WRITES = 10;
const BLANK: Row = { game: '', revision: 0, version: 0, change: '' };

/** Writes the changes of all games that are waiting in one statement, and so with one disk sync. */
export class Appender {
  private readonly waiting: Waiting[] = [];
  private readonly inserts: CompiledQuery<{ game: string }>[] = [];
  private isWriting = false;
  private last = { at: -Infinity, games: new Set<string>() };

  constructor(private readonly kysely: Kysely<Tables>) {}

  /** False if the game has a change of this revision already, or is gone. */
  append(row: Row): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ row, resolve, reject });
      if (!this.isWriting) void this.drain(row.game);
    });
  }

  private async drain(firstGame: string): Promise<void> {
    this.isWriting = true;
    const wait = this.last.at + MILLISECONDS_BETWEEN_WRITES - performance.now();
    // A game stores one change at a time. When a whole room moves at once, waits would add up.
    await (wait > 0 && !this.last.games.has(firstGame) ? sleep(wait) : setImmediate());
    while (this.waiting.length > 0) {
      const batch = this.takeBatch();
      await this.write(batch);
      this.last = { at: performance.now(), games: new Set(batch.map(({ row }) => row.game)) };
    }
    this.isWriting = false;
  }

  /** One change of each game, since the statement tells only which games it has written to. */
  private takeBatch(): Waiting[] {
    const batch = new Map<string, Waiting>();
    while (batch.size < LARGEST_BATCH && this.waiting[0] && !batch.has(this.waiting[0].row.game)) {
      batch.set(this.waiting[0].row.game, this.waiting.shift()!);
    }
    return [...batch.values()];
  }

  private async write(batch: Waiting[]): Promise<void> {
    const parameters = batch.flatMap(({ row }) => [
      row.game,
      row.revision,
      row.version,
      row.change,
    ]);
    try {
      const { rows } = await this.kysely.executeQuery<{ game: string }>({
        ...this.insertOf(batch.length),
        parameters,
      });
      const stored = new Set(rows.map(({ game }) => game));
      for (const { row, resolve } of batch) resolve(stored.has(row.game));
    } catch (error) {
      if (!isGameGone(error)) return batch.forEach(({ reject }) => reject(error));
      if (batch.length === 1) return batch[0]!.resolve(false);
      for (const one of batch) await this.write([one]);
    }
  }

  private insertOf(count: number) {
    return (this.inserts[count] ??= this.kysely
      .insertInto('changes')
      .values(Array<Row>(count).fill(BLANK))
      .onConflict((conflict) => conflict.doNothing())
      .returning('game')
      .compile());
  }
}

function isGameGone(error: unknown): boolean {
  const { code } = error as { code?: string };
  return code === 'SQLITE_CONSTRAINT_FOREIGNKEY' || code === '23503';
}
