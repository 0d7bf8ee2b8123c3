import {
  act,
  applyChange,
  DAY,
  nextDue,
  problem,
  type Acted,
  type Command,
  type Host,
  type Room,
} from 'guess-the-word/classroom';
import type { Random, Variant } from 'guess-the-word/engine';
import { Audience, type Connection } from './audience';
import type { Store } from './store/store';

export interface ServerContext {
  store: Store;
  random: Random;
  now(): number;
  /** Milliseconds on a clock that nobody can set. */
  uptime(): number;
  keepsDays: number;
  /** Tells the other processes that a game has changed. */
  announce(code: string): void;
  report(error: unknown): void;
}

const RETRY_MILLISECONDS = 1000;
const LONGEST_TIMER = DAY;

export const expiryOf = (closesAt: number | null, now: number, keepsDays: number) =>
  (closesAt ?? now) + keepsDays * DAY;

/** A copy in memory of a stored game. The store is the truth: nothing is shown before it is there. */
export class OpenGame {
  readonly audience: Audience;
  expiresAt = Infinity;
  isGone = false;
  usedAt: number;
  private last: Promise<unknown> = Promise.resolve();
  private alarm: { due: number; timer?: NodeJS.Timeout } = { due: Infinity };

  constructor(
    private readonly id: string,
    public room: Room,
    private readonly variant: Variant,
    private readonly context: ServerContext,
  ) {
    this.audience = new Audience(this, context.report);
    this.usedAt = context.now();
  }

  host(): Host {
    return { variant: this.variant, random: this.context.random, now: this.context.now() };
  }

  /** Resolves once the outcome is stored. `then` sees the game before any later command does. */
  run<Result>(command: Command, then: (acted: Acted) => Result, sender?: Connection) {
    return this.inTurn(async () => {
      for (let isFresh = false; !this.isGone; isFresh = true) {
        const acted = act(this.room, command, this.host());
        if (acted.change ? await this.keep(acted, sender) : isFresh) return then(acted);
        // Another process was first, or may have made a change that turns a refusal into a move.
        const hadNews = await this.read();
        if (!acted.change && !hadNews && !this.isGone) return then(acted);
      }
      return problem('no-such-game');
    });
  }

  /** Takes up what other processes have stored. */
  catchUp(): Promise<unknown> {
    return this.inTurn(() => this.read());
  }

  delete(): Promise<void> {
    return this.inTurn(async () => {
      await this.context.store.delete(this.id);
      this.context.announce(this.room.code);
      await this.read();
    });
  }

  stop(): void {
    clearTimeout(this.alarm.timer);
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  private async keep({ change, room }: Acted, sender?: Connection): Promise<boolean> {
    const { store, keepsDays, now } = this.context;
    if (room.closesAt !== this.room.closesAt) {
      const expiresAt = expiryOf(room.closesAt, now(), keepsDays);
      await store.keepUntil(this.id, expiresAt);
      this.expiresAt = expiresAt;
    }
    if (!(await store.append(this.id, room.revision, change!))) return false;
    this.room = room;
    this.context.announce(room.code);
    this.audience.tell(change!.events, sender);
    this.setAlarm(nextDue(room));
    return true;
  }

  private async read(): Promise<boolean> {
    const news = await this.context.store.since(this.id, this.room.revision);
    if (!news || news.expiresAt <= this.context.now()) {
      this.isGone = true;
      this.stop();
      this.audience.dismiss();
      return true;
    }
    this.expiresAt = news.expiresAt;
    this.room = news.changes.reduce(applyChange, this.room);
    this.setAlarm(nextDue(this.room));
    if (news.changes.length === 0) return false;
    this.audience.tell(news.changes.flatMap(({ events }) => events));
    return true;
  }

  private setAlarm(due: number): void {
    if (due === this.alarm.due) return;
    this.stop();
    this.alarm = { due };
    if (due === Infinity) return;
    const wait = Math.min(Math.max(due - this.context.now(), 1), LONGEST_TIMER);
    this.alarm.timer = setTimeout(() => this.ring(), wait).unref();
  }

  private async ring(): Promise<void> {
    this.alarm = { due: Infinity };
    try {
      await this.run({ type: 'wait' }, () => undefined);
      if (!this.isGone) this.setAlarm(nextDue(this.room));
    } catch (error) {
      this.context.report(error);
      this.setAlarm(this.context.now() + RETRY_MILLISECONDS);
    }
  }
}
