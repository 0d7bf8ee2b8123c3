// Who is who on a server. A device makes each `token` with `newToken`, and keeps it before it first
// sends it, so that a request can be sent again.
import type { Entry } from 'guess-the-word/engine';
import type {
  Activity,
  Assignment,
  LearnDeck,
  LearnLog,
  ListSource,
  Support,
} from 'guess-the-word/records';
import type { Score } from './marks';
import type { TestSheet } from './spelling-test';

/** `key` is the token of a teacher's device, or their phrase. Every class request carries it. */
export interface TeacherKey {
  key: string;
}

type InClass = TeacherKey & { classId: string };

export interface Teacher {
  id: string;
  /** What colleagues see. It may be empty. */
  name: string;
  /** One who has only opened rooms with no class has none yet. */
  hasPhrase: boolean;
}

/** A list that a teacher keeps on the server, to have it on any computer. */
export interface TeacherList {
  id: string;
  name: string;
  language: string;
  hintLanguage?: string;
  commaSeparates?: boolean;
  entries: readonly Entry[];
  source?: ListSource;
  savedAt: number;
}

export interface TeacherRequests {
  /** Makes a teacher with no phrase, whose key is the token. An invitation serves as the passphrase. */
  signUp: (request: { token: string; passphrase?: string; invitation?: string }) => {
    teacher: Teacher;
  };
  /** `bring` is the key of a teacher with no phrase, whose rooms then become this teacher's. */
  signIn: (request: { phrase: string; token: string; bring?: string }) => { teacher: Teacher };
  signOut: (request: TeacherKey) => object;
  /** From then on this connection gets `changed` for the teacher's classes. */
  teacher: (request: TeacherKey & { name?: string }) => { teacher: Teacher };
  /** The only time that it is shown. It replaces any earlier one, and signs other devices out. */
  newPhrase: (request: TeacherKey) => { phrase: string };

  /** Good for one colleague, until `expiresAt`. */
  invite: (request: InClass) => { invitation: string; expiresAt: number };
  acceptInvitation: (request: TeacherKey & { invitation: string }) => { classId: string };
  colleagues: (request: InClass) => { colleagues: (Teacher & { isOwner: boolean })[] };
  /** Anyone but the owner can be removed, or leave. */
  removeColleague: (request: InClass & { teacherId: string }) => object;

  /** Each pupil's card by their id, made when it is first asked for. */
  cards: (request: InClass) => { cards: Record<string, string> };
  /** The old card stops working, and the devices that it signed in are signed out. */
  replaceCard: (request: InClass & { pupilId: string }) => { card: string };

  /** Makes the token that of a tablet that shows the class's names. */
  addTablet: (request: InClass & { token: string }) => object;
  tablets: (request: InClass) => { tablets: { id: string; addedAt: number }[] };
  removeTablet: (request: InClass & { id: string }) => object;

  lists: (request: TeacherKey) => {
    lists: (Omit<TeacherList, 'entries'> & { wordCount: number })[];
  };
  list: (request: TeacherKey & { id: string }) => { list: TeacherList };
  /** Of two with one id, the later stays. */
  saveLists: (request: TeacherKey & { lists: readonly TeacherList[] }) => object;
  removeList: (request: TeacherKey & { id: string }) => object;

  /** Those of these recordings and photos that the server lacks. */
  missingMedia: (request: TeacherKey & { ids: readonly string[] }) => { ids: string[] };
  /** `data` is base64. A file that no list or assignment uses goes after a day. */
  putMedia: (request: TeacherKey & { id: string; data: string }) => object;

  /**
   * Takes over a game that has a key of its own. With `into`, that assignment gets the game's code,
   * pupils and marks; without, the game goes to the teacher's work for no class.
   */
  adoptGame: (
    request: TeacherKey & { code: string; gameKey: string; into?: { classId: string; id: string } },
  ) => object;
}

/** What a pupil's own page shows. It names no classmate, and holds no word. */
export interface PupilHome {
  pupilId: string;
  name: string;
  className: string;
  supports: readonly Support[];
  /** Work that has opened and is theirs, newest first. An open room is `live` and not closed. */
  work: PupilWork[];
}

export interface PupilWork extends Pick<
  Assignment,
  'name' | 'mode' | 'day' | 'closesAt' | 'readTo'
> {
  activity: Activity;
  /** False for a test that has not been given back, whose score then has no word right. */
  isMarked: boolean;
  code: string;
  variant: string;
  isClosed: boolean;
  score: Score;
}

export interface PupilRequests {
  signInPupil: (request: { card: string; token: string }) => { home: PupilHome };
  /** From then on this connection gets `pupilHome`. The token also serves for `join` and `move`. */
  pupilHome: (request: { token: string }) => { home: PupilHome };
  myPractice: (request: { token: string }) => {
    pupilId: string;
    decks: LearnDeck[];
    log: LearnLog;
  };
  /** A review that is sent twice counts once. */
  addReviews: (request: { token: string; steps: LearnLog }) => object;
  testSheet: (request: { token: string; code: string }) => { sheet: TestSheet };
  /** `number` is from 1. It replaces any earlier answer. */
  writeAnswer: (request: { token: string; code: string; number: number; text: string }) => object;
  handIn: (request: { token: string; code: string }) => { sheet: TestSheet };
  /** For anyone who may see the words: `token` may also be a teacher's key, or a guest's with its `code`. */
  media: (request: { token: string; code?: string; id: string }) => { data: string };
  signOutPupil: (request: { token: string }) => object;
  tabletNames: (request: { tablet: string }) => {
    className: string;
    pupils: { id: string; name: string }[];
  };
  /** Signs a pupil in on a tablet, which signs out whoever was there before. */
  tapName: (request: { tablet: string; pupilId: string; token: string }) => { home: PupilHome };
}

/** `site` ends with a slash. */
export const cardLink = (site: string, card: string) => `${site}#/card/${card}`;
export const invitationLink = (site: string, code: string) => `${site}#/class/invitation/${code}`;
