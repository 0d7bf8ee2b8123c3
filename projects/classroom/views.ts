// What pupil, projector and teacher may each see. A view holds the current word, never the history.
// All times are milliseconds since 1970.
import type { Direction, Slot, View, Mark } from 'guess-the-word/engine';
import type { Activity, ClassSettings, Friends } from 'guess-the-word/records';
import type { Score } from './classes/marks';

export type Mode = 'live' | 'homework';

/** A room goes lobby, (word, answer) for each word, ended. Homework is `word` while it is open. */
export type Phase = 'lobby' | 'word' | 'answer' | 'ended';

/** All that the join code alone tells. */
export interface GameInfo {
  code: string;
  mode: Mode;
  activity: Activity;
  /** The assignment's name. */
  title: string;
  settings: ClassSettings;
  phase: Phase;
  /** Whether guests are refused, as in the homework of a class with pupils. */
  needsCard: boolean;
  isLocked: boolean;
  closesAt: number | null;
  wordCount: number;
  /** How many teams there are, or 0. A team is a number from 0. */
  teams: number;
  /** In a room with no teacher. */
  friends?: Friends;
}

interface CommonView extends GameInfo {
  /**
   * On one connection, a view of one seat or room with a lower one than the last is stale. After a
   * new connection it may be lower, as may `moves`: the server may have been restored from a backup.
   */
  revision: number;
  /** The server's time, by which a device corrects its own clock. */
  now: number;
  /** The place of the current word from 1, or 0 before the first. In homework, the pupil's own. */
  word: number;
  isPaused: boolean;
  /** Among friends: the milliseconds until the next word, as of `now`. */
  goesOnIn: number | null;
  /** The teacher's clock. `left` is in milliseconds as of `now`, and stands still in a pause. */
  clock: { seconds: number; left: number } | null;
  /** In a room, the word that has just closed. */
  answer: string | null;
  /**
   * Between words the top five, and at the end the podium. Whoever is last is left out, and a guest
   * is shown no pupil of the class. Friends are all ranked.
   */
  leaders: readonly Leader[];
  /** Likewise, by the mean of their members' points. */
  leadingTeams: readonly { team: number; points: number; place: number }[];
}

export interface Player {
  id: string;
  name: string;
  team: number | null;
  /** Their place in the order of joining, by which a screen picks their picture. */
  character: number;
}

export interface Leader extends Player {
  points: number;
  /** How many places they have gained with the last word. */
  climbed: number;
  /** From 1. Equal points share a place. */
  place: number;
}

export interface PupilView extends CommonView {
  /** `waiting` has asked for a seat that another device holds. Only `seated` has a board. */
  status: 'seated' | 'removed' | 'waiting';
  /** While waiting: a number that the teacher sees beside the request. */
  check: string | null;
  /** Of the seat, and of its go. */
  id: string;
  name: string;
  isGuest: boolean;
  /** From 1. */
  attempt: number;
  team: number | null;
  character: number;
  /** Among friends: everyone who has joined. */
  players: readonly Player[];
  /** How many of this seat's moves are stored. The next has this number plus one. */
  moves: number;
  /**
   * While others still guess, a lost board has no `answer`, and its slots stay hidden. Its
   * `match.run` is null: see `word`, `wordCount`, `score` and the request `myMarks`.
   */
  board: View | null;
  /** While the board `showsWord` and there is no `sound`: the word to speak, or to show and then cover. */
  wordToSpeak: string | null;
  /** The word's recording, where hearing it is the clue or gives nothing away. */
  sound: string | null;
  /** From closed words. */
  points: number;
  /** In a room, from the word that has just closed. */
  gained: number;
  /** Only for a leader. */
  place: number | null;
  score: Score;
  /** Whether this pupil has gone on past the last word of their homework. */
  isDone: boolean;
}

export interface ProjectorView extends CommonView {
  /** Changes whenever the phase or the word does. See `PaceCommand`. */
  step: number;
  /** The teacher's clock for the coming words. */
  seconds: number | null;
  /** How many new devices wait for the teacher. */
  claims: number;
  /** Those who are seated, in the order of joining. */
  pupils: readonly Player[];
  /** The word as it was dealt. A hint that is given on request is not in it. */
  clue: {
    slots: readonly Slot[];
    rows: View['rows'];
    direction: Direction;
    hint: string | null;
    picture: string | null;
    photo: string | null;
    sound: string | null;
    /** Where the word has no other clue: to speak, or to show and then cover. */
    wordToSpeak: string | null;
  } | null;
  /** How many pupils stand where on the current word. */
  progress: { playing: number; solved: number; missed: number };
  /** The ids of those who have solved it, the quickest first. */
  solvers: readonly string[];
  /** Of each who still guesses, the furthest first, with no name and no letter. */
  guessing: readonly { share: number; marks: readonly Mark[] }[];
  /** Once the room has ended: up to five, hardest first. */
  hardest: readonly HardWord[];
}

export interface HardWord {
  word: string;
  played: number;
  missed: number;
  /** In all, by those who solved it. */
  mistakes: number;
}

export interface SeatInfo {
  /** It stays through a new name or device, and is the id of the seat's go. */
  id: string;
  name: string;
  isGuest: boolean;
  team: number | null;
  isRemoved: boolean;
  /** The check number of each new device that asks for this seat. */
  claims: readonly string[];
  score: Score;
}
