// The tables. Times are milliseconds since 1970, flags are 0 or 1, and `Json` is text.
import type { Kysely } from 'kysely';

type Json = string;
type Flag = number;

export interface Tables {
  teachers: { id: string; name: string; used_at: number };
  /** Of each device, and of the phrase. */
  teacher_keys: { hash: string; teacher_id: string; is_phrase: Flag; added_at: number };
  teacher_lists: { teacher_id: string; id: string; saved_at: number; summary: Json; entries: Json };

  classes: {
    id: string;
    is_no_class: Flag;
    deleted_at: number | null;
    used_at: number;
    /** When the sweep first found it unused for too long. */
    expired_at: number | null;
    details: Json;
  };
  class_teachers: { class_id: string; teacher_id: string; is_owner: Flag };
  invitations: {
    hash: string;
    class_id: string;
    teacher_id: string;
    expires_at: number;
    accepted_by: string | null;
  };
  pupils: {
    class_id: string;
    id: string;
    place: number;
    name: string;
    group_id: string | null;
    school_id: string | null;
    deleted_at: number | null;
    /** Not hashed, since the teacher prints it again. */
    card: string | null;
    supports: Json | null;
  };
  /** One row for each word, so that a step writes only that. */
  practice: { class_id: string; pupil_id: string; word: string; log: Json };
  tablets: { id: string; hash: string; class_id: string; teacher_id: string; added_at: number };
  pupil_tokens: {
    hash: string;
    class_id: string;
    pupil_id: string;
    tablet_id: string | null;
    added_at: number;
  };

  assignments: {
    code: string;
    class_id: string;
    id: string;
    /** Of a game that was made with a key of its own. Guests may always join such a one. */
    key_hash: string | null;
    takes_guests: Flag;
    is_locked: Flag;
    deleted_at: number | null;
    /** These two matter only for work of no class, which expires game by game. */
    used_at: number;
    expired_at: number | null;
    edition: string;
    summary: Json;
    words: Json;
  };
  goes: {
    code: string;
    id: string;
    pupil_id: string | null;
    sender: Json | null;
    attempt: number;
    played: number;
    words_right: number;
    right_first_time: number;
    words_left: number;
    is_finished: Flag;
    played_at: number;
    deleted_at: number | null;
    /** See `marks` in `rows.ts`. */
    marks: string;
  };

  /** A live game's has its code for an id. Homework has one for each seat. */
  rooms: { id: string; code: string; revision: number; pace: Json };
  seats: {
    code: string;
    /** Of its go. */
    id: string;
    room_id: string;
    place: number;
    team: number | null;
    /** The room's, when `play` was last written. */
    revision: number;
    play: Json | null;
  };
  /** A guest's device, or with a `claim` one that asks for the seat. */
  seat_tokens: { code: string; hash: string; seat_id: string; claim: string | null };

  /** `data` is base64, and `teacher_id` is whoever sent it first. */
  media: { id: string; teacher_id: string; size: number; added_at: number; data: string };
  assignment_media: { code: string; id: string };
  list_media: { teacher_id: string; list_id: string; id: string };

  /** One row: see `retention.ts`. */
  calendar: {
    trusted: number;
    last_seen: number;
    doubted_since: number | null;
    checked_at: number | null;
  };
}

export type Sql = Kysely<Tables>;

/** How processes tell each other of changes. None of these rejects. */
export interface Channels {
  /** Hears each text that any process sends on a topic that is listened to. */
  onMessage?: (text: string) => void;
  /** Hears that texts may have been lost, in either direction, once they pass again. */
  onGap?: () => void;
  listen(topics: readonly string[]): Promise<void>;
  keepOnly(topics: ReadonlySet<string>): Promise<void>;
  /** A text has less than 8,000 bytes. */
  send(messages: readonly (readonly [topic: string, text: string])[]): Promise<void>;
}

export interface Database {
  kysely: Sql;
  /** Only for PostgreSQL. */
  channels?: Channels;
  /** Only for SQLite on disk: its file. */
  path?: string;
  /** Only for SQLite: whether another program has written since this was last asked. */
  wasWrittenElsewhere?(): boolean;
  /** Leaves no trace of deleted rows. */
  scrub(): void;
  close(): Promise<void>;
}
