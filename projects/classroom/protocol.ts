import type { Move } from 'guess-the-word/engine';
import type { ClassLink } from 'guess-the-word/records';
import type { Problem } from './problem';
import type { Mode, Poster, ProjectorView, PupilView, TeacherView } from './views';

/** Both are relative to the site, which may sit under a sub-path. */
export const INFO_PATH = 'server.json';
export const SOCKET_PATH = 'api/socket';
export const PROTOCOL = 1;

/** What `server.json` holds. On a static site it holds `null`. */
export interface ServerInfo {
  protocol: number;
  /** The site as phones reach it, ending with a slash. Null where the page's own address is best. */
  address: string | null;
  /** Whether the server listens to this computer alone, so that no phone can reach it. */
  isLocalOnly: boolean;
  needsPassphrase: boolean;
  /** The ids of the variants that it plays with a class. */
  variants: readonly string[];
  /** How long it keeps a game after its making, or after its closing time. */
  keepsDays: number;
}

export interface NewGame {
  mode: Mode;
  list: ClassLink;
  /** Live: the clock for each word. */
  seconds?: number | null;
  /** Live: 0, or from 2 up. */
  teams?: number;
  /** Homework: in milliseconds since 1970. */
  closesAt?: number | null;
  passphrase?: string;
}

/** The device makes its token with `newToken`, and keeps it before it first sends it. */
export interface SeatPass {
  code: string;
  token: string;
}

export interface TeacherPass {
  code: string;
  key: string;
}

/** The server ends a round whose time is up. `next` is for homework. */
export type PupilMove = Exclude<Move, { kind: 'timeout' }> | { kind: 'next' };

/**
 * `number` is the view's `moves` plus one, and `word` is the view's `word`. Send one at a time, and
 * send the same again until it is answered: it is stored once.
 */
export interface NumberedMove {
  number: number;
  word: number;
  move: PupilMove;
}

/** Stored, now or before; refused by the rules, as the board says; or made on a stale view. */
export type MoveReceipt = 'kept' | 'unchanged' | 'overtaken';

export type TeacherCommand =
  // `next` starts the game, closes an open word, or goes on from a closed one. `skip` drops the open
  // word uncounted. With a `step` that is no longer the view's, as in a double tap, nothing happens.
  | { type: 'next' | 'skip'; step: number }
  | { type: 'pause' | 'resume' | 'end' | 'lock' | 'unlock' }
  | { type: 'clock'; seconds: number | null }
  // Opens homework again, too.
  | { type: 'closing'; closesAt: number | null }
  | { type: 'rename'; seat: string; name: string }
  | { type: 'team'; seat: string; team: number }
  | { type: 'remove' | 'readmit'; seat: string }
  | { type: 'allow' | 'deny'; seat: string; check: string };

/** Each request names its game and proves its right, so it works on any connection at any time. */
export interface Requests {
  create: (game: NewGame) => TeacherPass;
  peek: (request: { code: string }) => { poster: Poster };
  /**
   * Takes a seat, or with a known token goes back to it, and needs no name then. With `claim`, a
   * name that is taken asks the teacher for that seat. From then on this connection gets `pupil`.
   */
  join: (request: SeatPass & { name?: string; claim?: boolean }) => { view: PupilView };
  move: (request: SeatPass & NumberedMove) => { receipt: MoveReceipt; view: PupilView };
  /** From then on this connection gets `teacher`. It may watch several games. */
  watch: (request: TeacherPass) => { view: TeacherView; list: ClassLink };
  /** From then on this connection gets `projector`. */
  project: (request: TeacherPass) => { view: ProjectorView };
  /** Answers with no view, since a projector may send it. */
  teach: (request: TeacherPass & { command: TeacherCommand }) => object;
  delete: (request: TeacherPass) => object;
}

export type RequestName = keyof Requests;
export type Request<Name extends RequestName> = Parameters<Requests[Name]>[0];
export type Reply<Name extends RequestName> = ({ ok: true } & ReturnType<Requests[Name]>) | Problem;

export interface ServerEvents {
  pupil: (view: PupilView) => void;
  projector: (view: ProjectorView) => void;
  teacher: (view: TeacherView) => void;
  /** The game was deleted, the seat went to another device, or the request for it was denied. */
  gone: (code: string, why: Problem) => void;
}
