// What pages and the terminal say to a class server, and what it says back.
import type { Move } from 'guess-the-word/engine';
import type { ClassLink, WordMark } from 'guess-the-word/records';
import type { PupilHome, PupilRequests, TeacherKey, TeacherRequests } from './classes/accounts';
import type { ClassAnswer, ClassChange, ClassRequest, ClassRequestName } from './classes/home';
import type { Problem } from './problem';
import type { GameInfo, Mode, ProjectorView, PupilView, SeatInfo } from './views';

/** Both are relative to the site, which may sit under a sub-path. */
export const INFO_PATH = 'server.json';
export const SOCKET_PATH = 'api/socket';
export const PROTOCOL = 2;

/** What `server.json` holds. On a static site it holds `null`. */
export interface ServerInfo {
  protocol: number;
  /** The site as phones reach it, ending with a slash. Null where the page's own address is best. */
  address: string | null;
  /** Whether the server listens to this computer alone, so that no phone can reach it. */
  isLocalOnly: boolean;
  /** For `signUp` and `create`. */
  needsPassphrase: boolean;
  /** The ids of the variants that it plays with a class. */
  variants: readonly string[];
  /** How long it keeps a class, or a game with marks, after it was last used. */
  keepsDays: number;
  /** How long its own backups hold what was erased. Null where it makes none. */
  backupDays: number | null;
  /** Whom to ask about what it keeps. */
  contact: string | null;
}

/** A game of no teacher's, which has a key of its own. */
export interface NewGame {
  mode: Mode;
  list: ClassLink;
  /** Live: the clock for each word. */
  seconds?: number | null;
  /** Live: 0, or from 2 up. */
  teams?: number;
  /** Homework: in milliseconds since 1970. */
  closesAt?: number | null;
  /** Makes it a room of friends, who play this many of the list's words. */
  friends?: { words: number };
  passphrase?: string;
}

/** `token` is that of a pupil who is signed in, or one that a guest has made with `newToken`. */
export interface SeatPass {
  code: string;
  token: string;
}

/** `key` is that of one of the class's teachers, or the game's own. */
export interface TeacherPass {
  code: string;
  key: string;
}

/** The server ends a round whose time is up. `next` goes on in homework, and starts a room of friends. */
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

/** For a room. Of these, homework takes only `end`, which closes it. */
export type PaceCommand =
  // `next` starts the game, closes an open word, or goes on from a closed one. `skip` drops the open
  // word uncounted. With a `step` that is no longer the view's, as in a double tap, nothing happens.
  | { type: 'next' | 'skip'; step: number }
  | { type: 'pause' | 'resume' | 'end' }
  | { type: 'clock'; seconds: number | null };

export type SeatingCommand =
  // A lock keeps out new guests, and never a pupil with a card. `clear` removes every guest who has
  // made no move.
  | { type: 'lock' | 'unlock' | 'clear' }
  // For guests only.
  | { type: 'rename'; seat: string; name: string }
  | { type: 'team'; seat: string; team: number }
  // Removes the seat's go, with its marks, and frees the name.
  | { type: 'remove' | 'readmit'; seat: string }
  | { type: 'allow' | 'deny'; seat: string; check: string };

export type TeacherCommand = PaceCommand | SeatingCommand;

export interface Joining {
  /** Makes a guest of a token that has no seat and is no pupil's. */
  name?: string;
  /** Asks the teacher for the seat of the guest who has that name. */
  claim?: boolean;
  /** Starts another go at homework, for a pupil with a card who has finished. */
  again?: boolean;
}

/** A connection follows one seat and one room: the latest that it has asked for. */
export interface GameRequests {
  create: (game: NewGame) => TeacherPass;
  /** With a known `token`, it is answered however many wrong codes the network has tried. */
  peek: (request: { code: string; token?: string }) => { game: GameInfo };
  /** Takes a seat, or goes back to it. From then on this connection gets `pupil`. */
  join: (request: SeatPass & Joining) => { view: PupilView };
  move: (request: SeatPass & NumberedMove) => { receipt: MoveReceipt; view: PupilView };
  /** The seat's own finished words, in the order of play. */
  myMarks: (request: SeatPass) => { marks: readonly WordMark[] };

  /** For a seat in a room of friends that has ended. All who ask get the same new room. */
  rematch: (request: SeatPass) => { code: string };

  /** For a room. From then on this connection gets `projector`. */
  project: (request: TeacherPass) => { view: ProjectorView };
  /** Ask again after `projector`, or for homework after `changed`. */
  seats: (request: TeacherPass) => {
    game: GameInfo;
    classId: string;
    assignmentId: string;
    seats: SeatInfo[];
  };
  /** Answers with no view, since a projector may send it. */
  teach: (request: TeacherPass & { command: TeacherCommand }) => object;
  /** Each pupil's or guest's first go. */
  results: (request: TeacherPass) => {
    pupils: { name: string; marks: readonly WordMark[]; of: number }[];
  };
  /** As the class requests of these names, for whoever has only a code and a key. */
  manageGame: (request: TeacherPass & { action: 'remove' | 'restore' | 'erase' }) => object;
}

type KeyedClassRequests = {
  [Name in ClassRequestName]: (request: ClassRequest<Name> & TeacherKey) => ClassAnswer<Name>;
};

/** Each request proves its right, so it works on any connection at any time. */
export type Requests = GameRequests & TeacherRequests & PupilRequests & KeyedClassRequests;

export type RequestName = keyof Requests;
export type Request<Name extends RequestName> = Parameters<Requests[Name]>[0];
export type Answer<Name extends RequestName> = ReturnType<Requests[Name]>;
export type Reply<Name extends RequestName> = ({ ok: true } & Answer<Name>) | Problem;

export interface ServerEvents {
  pupil: (view: PupilView) => void;
  projector: (view: ProjectorView) => void;
  /** The game was removed, this device has lost its seat or its right, or its claim was denied. */
  gone: (code: string, why: Problem) => void;
  /** After `teacher`. */
  changed: (change: ClassChange) => void;
  /** After `pupilHome`, when work is set or changed, and when a go is finished. */
  pupilHome: (home: PupilHome) => void;
  /** After `pupilHome`: the card was replaced, the pupil removed, or another name tapped. */
  signedOut: () => void;
}
