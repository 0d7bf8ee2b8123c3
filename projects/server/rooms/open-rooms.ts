// The rooms that this process is playing: copies of stored ones, and the connections that follow them.
import { refuse } from 'guess-the-word/classroom';
import type { Connection } from '../context';
import { topics } from '../other-processes';
import { readRoom } from '../store/room-tables';
import type { Notice } from '../store/transaction';
import { OpenRoom, type RoomServices } from './open-room';

const IDLE_MILLISECONDS = 60_000;
/** After so many new ones, a room that nobody follows is kept only while it is being asked for. */
const MOST_IDLE_ROOMS = 200;
const RECENT_MILLISECONDS = 6000;

type Role = 'pupils' | 'projectors';

export class OpenRooms {
  private readonly open = new Map<string, OpenRoom>();
  private readonly opening = new Map<string, Promise<OpenRoom>>();
  private readonly followed = {
    pupils: new WeakMap<Connection, OpenRoom>(),
    projectors: new WeakMap<Connection, OpenRoom>(),
  };
  private openedSinceSweep = 0;

  constructor(private readonly services: RoomServices) {}

  get size(): number {
    return this.open.size;
  }

  get topics(): string[] {
    return Array.from(this.open.values(), ({ room }) => topics.game(room.work.code));
  }

  /** Throws `Refused` if it is gone. */
  async get(id: string): Promise<OpenRoom> {
    const room = this.open.get(id);
    if (room && !room.isGone && !this.opening.has(id)) {
      room.askedAt = this.services.uptime();
      return room;
    }
    if (!this.opening.has(id))
      this.opening.set(
        id,
        this.load(id).finally(() => this.opening.delete(id)),
      );
    return this.opening.get(id)!;
  }

  /** The room in which this connection has joined with this token, which saves a move its search. */
  joinedBy(connection: Connection, code: string, tokenHash: string): OpenRoom | undefined {
    const room = this.followed.pupils.get(connection);
    const isSame =
      room?.room.work.code === code && room.audience.pupils.get(connection) === tokenHash;
    return isSame ? room : undefined;
  }

  follow(connection: Connection, role: Role, room: OpenRoom, hash: string): void {
    this.followed[role].get(connection)?.audience[role].delete(connection);
    if (connection.disconnected) return;
    this.followed[role].set(connection, room);
    room.audience[role].set(connection, hash);
  }

  leave(connection: Connection): void {
    for (const role of ['pupils', 'projectors'] as const) {
      this.followed[role].get(connection)?.audience[role].delete(connection);
    }
  }

  /** Takes up changes that were made elsewhere. */
  async hear(notices: readonly Notice[]): Promise<void> {
    const ids = new Set(notices.flatMap((notice) => (notice.to === 'room' ? notice.id : [])));
    const classIds = new Set(
      notices.flatMap((notice) => (notice.to === 'rooms' ? notice.classId : [])),
    );
    for (const id of ids) {
      await this.opening.get(id)?.catch(() => undefined);
      await this.open.get(id)?.refresh();
    }
    for (const classId of classIds) await this.refreshAll(classId);
  }

  /** With no class, all that are in use, which makes up for any notice that was lost. */
  async refreshAll(classId?: string): Promise<void> {
    for (const room of [...this.open.values()]) {
      if (room.isInUse && (!classId || room.room.work.classId === classId)) await room.refresh();
    }
  }

  /** Forgets the rooms that no one uses. */
  sweep(idleFor = IDLE_MILLISECONDS): void {
    this.openedSinceSweep = 0;
    const now = this.services.uptime();
    for (const [id, room] of this.open) {
      if (room.isInUse || now - room.askedAt < idleFor) continue;
      room.stop();
      this.open.delete(id);
    }
  }

  stop(): void {
    for (const room of this.open.values()) room.stop();
  }

  private async load(id: string): Promise<OpenRoom> {
    const stored =
      (await this.services.store.read((sql) => readRoom(sql, id))) ?? refuse('no-such-game');
    if (++this.openedSinceSweep > MOST_IDLE_ROOMS) this.sweep(RECENT_MILLISECONDS);
    const room = new OpenRoom(id, stored, this.services);
    this.open.set(id, room);
    // A change before this is found by the room's first command.
    await this.services.store.database.channels?.listen([topics.game(stored.room.work.code)]);
    return room;
  }
}
