// What pupil, projector and teacher may each see. All times are milliseconds since 1970.
import type { Direction, Slot, View } from 'guess-the-word/engine';
import type { ClassSettings, Mark } from 'guess-the-word/records';

export type Mode = 'live' | 'homework';

/** A live game goes lobby, (word, answer) for each word, ended. Homework is `word` until it ends. */
export type Phase = 'lobby' | 'word' | 'answer' | 'ended';

/** All that the join code alone tells. */
export interface Poster {
  code: string;
  mode: Mode;
  /** The list's name. */
  title: string;
  settings: ClassSettings;
  phase: Phase;
  isLocked: boolean;
  closesAt: number | null;
  wordCount: number;
  /** How many teams there are, or 0. A team is a number from 0. */
  teams: number;
}

interface CommonView extends Poster {
  /** Never falls. A view with a lower one than the last is stale. */
  revision: number;
  /** The server's time, by which a device corrects its own clock. */
  now: number;
  /** The place of the current word from 1, or 0 before the first. In homework, the pupil's own. */
  word: number;
  isPaused: boolean;
  /** The teacher's clock. `left` is in milliseconds as of `now`, and stands still in a pause. */
  clock: { seconds: number; left: number } | null;
  /** In a live game, the word that has just closed. */
  answer: string | null;
  /** Between words the top five, and at the end the podium. Whoever is last is left out. */
  leaders: readonly Leader[];
  /** Likewise, by the mean of their members' points. */
  leadingTeams: readonly { team: number; points: number; place: number }[];
}

export interface Leader {
  id: string;
  name: string;
  team: number | null;
  points: number;
  /** From 1. Equal points share a place. */
  place: number;
}

export interface PupilView extends CommonView {
  /** `waiting` has asked for a seat that another device holds. Only `seated` has a board. */
  status: 'seated' | 'removed' | 'waiting';
  /** While waiting: a number that the teacher sees beside the request. */
  check: string | null;
  id: string;
  name: string;
  team: number | null;
  /** How many of this seat's moves are stored. The next has this number plus one. */
  moves: number;
  /** While others still guess, a lost board has no `answer`, and its slots stay hidden. */
  board: View | null;
  /** From closed words. */
  points: number;
  /** Only for a leader. */
  place: number | null;
  marks: readonly WordMark[];
  /** Whether this pupil has gone on past the last word of their homework. */
  isDone: boolean;
}

/** One pupil's finished word. */
export interface WordMark {
  /** As the list spells it. */
  word: string;
  mark: Mark;
  points: number;
  /** The first wrong whole answers. */
  wrote: readonly string[];
  finishedAt: number;
}

export interface ProjectorView extends CommonView {
  /** Changes whenever the phase or the word does. See `TeacherCommand`. */
  step: number;
  /** The teacher's clock for the coming words. */
  seconds: number | null;
  /** How many new devices wait for the teacher. */
  claims: number;
  /** Those who are seated, in the order of joining. */
  pupils: readonly { id: string; name: string; team: number | null }[];
  /** The word as it was dealt. A hint that is given on request is not in it. */
  clue: {
    slots: readonly Slot[];
    direction: Direction;
    hint: string | null;
    picture: string | null;
  } | null;
  /** How many pupils stand where on the current word. */
  progress: { playing: number; solved: number; missed: number };
  /** Up to five, hardest first. In a live game, only once it has ended. */
  hardest: readonly HardWord[];
}

export interface HardWord {
  word: string;
  played: number;
  missed: number;
  /** The mean, among those who solved it. */
  mistakes: number;
}

export interface TeacherView extends ProjectorView {
  /** When the server deletes the game. */
  expiresAt: number;
  seats: readonly SeatView[];
}

export interface SeatView {
  /** It stays through a new name or device. */
  id: string;
  name: string;
  team: number | null;
  isRemoved: boolean;
  /** The check number of a new device that asks for this seat. */
  claim: string | null;
  /** On the current word. */
  state: 'idle' | 'playing' | 'solved' | 'missed';
  mistakes: number;
  points: number;
  marks: readonly WordMark[];
}
