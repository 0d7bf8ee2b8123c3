import {
  problem,
  pupilView,
  seatOf,
  type PlayContext,
  type Problem,
  type ProjectorView,
  type Room,
} from 'guess-the-word/classroom';
import type { Connection } from '../context';

/** A class makes many moves a second, and no one reads the totals that fast. */
const PROJECTOR_MILLISECONDS = 500;

/** The connections of this process that follow one room, with the hash of each one's token or key. */
export class Audience {
  readonly pupils = new Map<Connection, string>();
  readonly projectors = new Map<Connection, string>();
  private timer?: NodeJS.Timeout;
  private toldAt = -Infinity;

  constructor(
    private readonly projectorView: () => Promise<ProjectorView | null>,
    private readonly report: (error: unknown) => void,
  ) {}

  get isEmpty(): boolean {
    return this.pupils.size + this.projectors.size === 0;
  }

  /** Tells whoever sees something new. `sender` gets its view in the reply. */
  tell(before: Room, room: Room, context: PlayContext, sender?: Connection): void {
    const { work, pace, seats } = room;
    const isForAll = pace !== before.pace || work !== before.work;
    const changed = seats.filter((seat, at) => seat !== before.seats[at]);
    const isSeating =
      seats.length !== before.seats.length || changed.some((seat) => !isOnlyPlay(seat, before));
    const showsOthers = work.friends || pace.phase === 'answer' || pace.phase === 'ended';
    if (!isForAll && !isSeating && changed.length === 0) return;

    const isUpcoming = (work.opensAt ?? 0) > context.now;
    const changedHashes = changed.flatMap((seat) => seat.tokenHashes);
    this.pupils.forEach((hash, connection) => {
      const isOwn = changedHashes.includes(hash);
      const isConcerned = isForAll || isOwn || (isSeating && (showsOthers || !seatOf(room, hash)));
      if (!isConcerned || connection === sender) return;
      const view = isUpcoming ? null : pupilView(room, hash, context);
      if (view) connection.emit('pupil', view);
      else this.dismiss(connection, work.code, problem(isUpcoming ? 'not-open-yet' : 'no-seat'));
    });
    if (this.projectors.size === 0) return;
    const wait = this.toldAt + PROJECTOR_MILLISECONDS - performance.now();
    if (isForAll) void this.tellProjectors();
    else this.timer ??= setTimeout(() => this.tellProjectors(), Math.max(wait, 0));
  }

  /** Sends away each projector whose key no longer opens the room. */
  admitOnly(keyHashes: readonly string[], code: string): void {
    for (const [connection, hash] of this.projectors) {
      if (keyHashes.includes(hash)) continue;
      this.projectors.delete(connection);
      connection.emit('gone', code, problem('wrong-key'));
    }
  }

  dismissAll(code: string, why: Problem): void {
    for (const connection of new Set([...this.pupils.keys(), ...this.projectors.keys()])) {
      this.dismiss(connection, code, why);
    }
    this.projectors.clear();
  }

  private dismiss(connection: Connection, code: string, why: Problem): void {
    this.pupils.delete(connection);
    connection.emit('gone', code, why);
  }

  private async tellProjectors(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.toldAt = performance.now();
    const view = await this.projectorView().catch(this.report);
    if (view) for (const connection of this.projectors.keys()) connection.emit('projector', view);
  }
}

/** A move leaves these the same objects, and a seat that is read again has new ones. */
function isOnlyPlay({ tokenHashes }: Room['seats'][number], before: Room): boolean {
  return before.seats.some((seat) => seat.tokenHashes === tokenHashes);
}
