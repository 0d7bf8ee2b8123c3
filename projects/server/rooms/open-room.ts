import {
  act,
  DAY,
  hardestWords,
  isLive,
  nextDeadline,
  problem,
  projectorView,
  refuse,
  Refused,
  statisticsByWord,
  type Acted,
  type Command,
  type HardWord,
  type PlayContext,
  type ProjectorView,
  type Room,
} from 'guess-the-word/classroom';
import { sequential } from 'guess-the-word/records';
import type { Connection, ServerContext } from '../context';
import type { Sql } from '../store/database';
import {
  newMarkOf,
  readFirstGoes,
  readRoom,
  type RoomWriter,
  type StoredRoom,
} from '../store/room-tables';
import { recordUse, USE_MILLISECONDS, type Notice } from '../store/transaction';
import { Audience } from './audience';
import type { WordSources } from './word-sources';

export interface RoomServices extends ServerContext {
  sources: WordSources;
  writer: RoomWriter;
  /** Like `publish`, for a change that this process's copy has already. */
  announce(notices: readonly Notice[]): void;
}

const RETRY_MILLISECONDS = 1000;
const LONGEST_TIMER = DAY;
const HARDEST_WORDS = 5;

/** A copy in memory of a stored room. The store is the truth: nothing is shown before it is there. */
export class OpenRoom {
  readonly audience: Audience;
  room: Room;
  teacherKeyHashes: readonly string[];
  isGone = false;
  /** The `uptime` at which it was last asked for. */
  askedAt: number;
  private usedAt: number;
  /** How far the wall clock was ahead of `uptime` when the room was last read or played. */
  private clockOffset: number;
  private readonly inTurn = sequential();
  private alarm: { due: number; timer?: NodeJS.Timeout } = { due: Infinity };

  constructor(
    readonly id: string,
    stored: StoredRoom,
    private readonly services: RoomServices,
  ) {
    ({ room: this.room, usedAt: this.usedAt, teacherKeyHashes: this.teacherKeyHashes } = stored);
    this.audience = new Audience(() => this.projectorView(), services.report);
    this.askedAt = services.uptime();
    this.clockOffset = services.now() - this.askedAt;
  }

  /** Whether it must stay in memory: for those who follow it, or to see a clock run out. */
  get isInUse(): boolean {
    return !this.isGone && (!this.audience.isEmpty || nextDeadline(this.room) < Infinity);
  }

  /**
   * Resolves once the outcome is stored. `then` sees the room before any later command does. Throws
   * `Refused` if the room is gone.
   */
  run<Result>(
    command: Command,
    then: (acted: Acted, context: PlayContext) => Result,
    sender?: Connection,
  ): Promise<Result> {
    return this.inTurn(async () => {
      while (!this.isGone) {
        const context = await this.playContext();
        if (context) {
          const acted = act(this.room, command, context);
          // A refusal too stands only if no other process has changed the room meanwhile.
          const isSettled =
            acted.room === this.room
              ? await this.isCurrent()
              : await this.store(acted, context, sender);
          if (isSettled) {
            this.clockOffset -= context.setBack;
            this.setAlarm(this.nextDue());
            return then(acted, context);
          }
        }
        await this.read();
      }
      return refuse('no-such-game');
    });
  }

  /** Takes up what others have stored, and lets time pass. */
  async refresh(): Promise<void> {
    try {
      await this.run({ type: 'wait' }, () => undefined);
    } catch (error) {
      if (error instanceof Refused) return;
      this.services.report(error);
      this.setAlarm(this.services.now() + RETRY_MILLISECONDS);
    }
  }

  /** Null while the words are being changed, after which it is sent anyway. */
  async projectorView(): Promise<ProjectorView | null> {
    const { room } = this;
    const context = await this.playContext(room);
    const hardest = room.pace.phase === 'ended' ? await this.hardestWords() : [];
    return context && projectorView(room, context, hardest);
  }

  stop(): void {
    clearTimeout(this.alarm.timer);
    this.alarm = { due: Infinity };
  }

  private async playContext({ work } = this.room): Promise<PlayContext | null> {
    const { sources, random, startedAt } = this.services;
    const source = await sources.get(work);
    const now = this.services.now();
    const offset = now - this.services.uptime();
    const setBack = this.clockOffset - offset;
    return source && { source, random, now, upSince: startedAt + offset, setBack };
  }

  private async isCurrent(): Promise<boolean> {
    const { store, writer } = this.services;
    return (await writer.revisionOf(store.sql, this.id)) === this.room.revision;
  }

  private async store({ room: after, problem }: Acted, context: PlayContext, sender?: Connection) {
    const { store, writer, announce } = this.services;
    const before = this.room;
    const isStored = await store.writeBatched(this.id, async (sql) => {
      if (!(await writer.write(sql, this.id, before, after))) return false;
      if (after.work !== before.work)
        await closeAssignment(sql, after.work.code, after.work.closesAt!);
      if (this.isUseDue()) await this.writeUse(sql);
      return true;
    });
    if (!isStored) return false;
    this.room = after;
    announce([{ to: 'room', id: this.id, code: after.work.code }, ...noticesOf(before, after)]);
    // A refusal brings no view.
    this.audience.tell(before, after, context, problem ? undefined : sender);
    return true;
  }

  private async read(): Promise<void> {
    const { store, now, uptime } = this.services;
    const before = this.room;
    const stored = await store.read((sql) => readRoom(sql, this.id, before));
    if (!stored) {
      this.isGone = true;
      this.stop();
      return this.audience.dismissAll(before.work.code, problem('no-such-game'));
    }
    ({ room: this.room, usedAt: this.usedAt, teacherKeyHashes: this.teacherKeyHashes } = stored);
    // Another process has made up for any change of the clock.
    if (this.room.pace !== before.pace) this.clockOffset = now() - uptime();
    this.audience.admitOnly(this.teacherKeyHashes, before.work.code);
    const context = await this.playContext();
    // Boards that were dealt from other words or settings are shown once the rules have seen them.
    const isCurrent = this.room.pace.dealtFrom?.edition === this.room.work.edition;
    if (context && (isCurrent || this.room.pace.phase === 'ended'))
      this.audience.tell(before, this.room, context);
  }

  private isUseDue(): boolean {
    return this.services.now() - this.usedAt > USE_MILLISECONDS;
  }

  private async writeUse(sql: Sql): Promise<void> {
    const { classId, code } = this.room.work;
    await recordUse(sql, (this.usedAt = this.services.now()), classId, code);
  }

  private async hardestWords(): Promise<HardWord[]> {
    const { work } = this.room;
    const assignment = { entries: [], settings: work.settings };
    const goes = await readFirstGoes(this.services.store.sql, work);
    return hardestWords(statisticsByWord(goes.map(({ marks }) => ({ assignment, marks }))))
      .slice(0, HARDEST_WORDS)
      .map(({ entry, played, missed, mistakes }) => ({
        word: entry.word,
        played,
        missed,
        mistakes,
      }));
  }

  private nextDue(): number {
    const { work, pace } = this.room;
    const closesAt = pace.phase === 'ended' ? null : work.closesAt;
    return Math.min(nextDeadline(this.room), closesAt ?? Infinity);
  }

  private setAlarm(due: number): void {
    if (due === this.alarm.due) return;
    this.stop();
    if (due === Infinity) return;
    const wait = Math.min(Math.max(due - this.services.now(), 1), LONGEST_TIMER);
    const ring = () => ((this.alarm = { due: Infinity }), this.refresh());
    this.alarm = { due, timer: setTimeout(ring, wait).unref() };
  }
}

async function closeAssignment(sql: Sql, code: string, closesAt: number): Promise<void> {
  const query = sql.selectFrom('assignments').select('summary').where('code', '=', code);
  const before = JSON.parse((await query.executeTakeFirstOrThrow()).summary);
  const summary = JSON.stringify({
    ...before,
    closesAt,
    savedAt: Math.max(closesAt, before.savedAt + 1),
  });
  await sql.updateTable('assignments').set({ summary }).where('code', '=', code).execute();
}

function noticesOf(before: Room, after: Room): Notice[] {
  const { classId } = after.work;
  if (isLive(after) && after.work !== before.work) {
    return [
      { to: 'teachers', classId },
      { to: 'pupils', classId },
    ];
  }
  const changed = after.seats.filter((seat, at) => seat.go !== before.seats[at]!.go);
  return changed.flatMap((seat): Notice[] => {
    const old = before.seats[after.seats.indexOf(seat)]!;
    const { pupilId, isFinished } = seat.go;
    const news: Notice = { to: 'markbook', go: { ...seat.go, latest: newMarkOf(seat, old) } };
    return pupilId && isFinished !== old.go.isFinished
      ? [news, { to: 'pupils', classId, pupilId }]
      : [news];
  });
}
