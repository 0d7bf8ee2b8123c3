import {
  problem,
  projectorView,
  pupilView,
  teacherView,
  type Host,
  type Room,
  type RoomEvent,
  type ServerEvents,
} from 'guess-the-word/classroom';
import type { Socket } from 'socket.io';

export type Connection = Socket<Record<string, never>, ServerEvents>;
export type Role = 'teacher' | 'projector';

/** A class makes many moves a second, and no one reads the totals that fast. */
const STAFF_MILLISECONDS = 250;

/** The connections of this process that follow one game. Each gets its own projection. */
export class Audience {
  /** With the hash of each one's token. */
  readonly pupils = new Map<Connection, string>();
  readonly staff = { teacher: new Set<Connection>(), projector: new Set<Connection>() };
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly game: { room: Room; expiresAt: number; host(): Host },
    private readonly report: (error: unknown) => void,
  ) {}

  get isEmpty(): boolean {
    return this.pupils.size + this.staff.teacher.size + this.staff.projector.size === 0;
  }

  remove(connection: Connection): void {
    for (const group of [this.pupils, ...Object.values(this.staff)]) group.delete(connection);
  }

  /** `sender` gets its view in the reply. */
  tell(events: readonly RoomEvent[], sender?: Connection): void {
    const { room } = this.game;
    const isForAll = events.some((event) => !('seat' in event) && event.type !== 'joined');
    const isSeating = events.some(({ type }) => type === 'changed' || type === 'claimed');
    const seats = room.seats.filter(({ id }) => events.some((e) => 'seat' in e && e.seat === id));
    for (const [connection, tokenHash] of this.pupils) {
      const isConcerned = isForAll || isSeating || seats.some((s) => s.tokenHash === tokenHash);
      if (isConcerned && connection !== sender) this.tellPupil(connection, tokenHash);
    }
    if (isForAll || isSeating) this.tellStaff();
    else this.timer ??= setTimeout(() => this.tellStaff(), STAFF_MILLISECONDS);
  }

  dismiss(): void {
    const { teacher, projector } = this.staff;
    for (const connection of new Set([...this.pupils.keys(), ...teacher, ...projector])) {
      connection.emit('gone', this.game.room.code, problem('no-such-game'));
      this.remove(connection);
    }
  }

  private tellPupil(connection: Connection, tokenHash: string): void {
    const { room } = this.game;
    const view = pupilView(room, tokenHash, this.game.host());
    if (view) return void connection.emit('pupil', view);
    this.pupils.delete(connection);
    connection.emit('gone', room.code, problem('no-seat'));
  }

  private tellStaff(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { room, expiresAt } = this.game;
    const host = this.game.host();
    try {
      for (const one of this.staff.teacher) one.emit('teacher', teacherView(room, host, expiresAt));
      for (const one of this.staff.projector) one.emit('projector', projectorView(room, host));
    } catch (error) {
      this.report(error);
    }
  }
}
