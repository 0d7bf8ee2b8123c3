// A class has one home: the server's database, or on a static site the browser. Pages and the
// terminal talk to this interface, and both homes answer with the rules in this folder.
import type {
  Assignment,
  ClassFile,
  ClassLink,
  ClassResult,
  Go,
  LearnLog,
  Support,
  SchoolClass,
  WordMark,
} from 'guess-the-word/records';
import type { Observable } from 'rxjs';
import type { Problem } from '../problem';
import type { GoSummary } from './marks';
import type { AssignmentSummary } from './schedule';

export interface ClassHome {
  readonly kind: 'browser' | 'server';
  request<Name extends ClassRequestName>(
    name: Name,
    request: ClassRequest<Name>,
  ): Promise<ClassReply<Name>>;
  /** By any tab, colleague or pupil. */
  readonly changes$: Observable<ClassChange>;
}

export interface ClassChange {
  /** Null where anything may have changed, as after a lost connection. */
  classId: string | null;
  /** Set where nothing changed but these goes, so that nothing needs to be asked again. */
  goes?: readonly ChangedGo[];
}

export interface ChangedGo extends GoSummary {
  /** The mark that it has just got. */
  latest?: WordMark;
}

/** A pupil to add, or with a known id to change. A group is made when it is first named. */
export interface PupilDetails {
  id: string;
  name: string;
  group: string | null;
  schoolId: string | null;
}

type Changeable =
  | 'name'
  | 'settings'
  | 'entries'
  | 'source'
  | 'groupIds'
  | 'day'
  | 'opensAt'
  | 'closesAt'
  | 'readTo';
export type NewAssignment = Pick<
  Assignment,
  Changeable | 'id' | 'activity' | 'mode' | 'seconds' | 'teams' | 'scheme' | 'friends'
>;
export type AssignmentChange = Pick<Assignment, 'id'> & Partial<Pick<Assignment, Changeable>>;

export interface GoKey {
  classId: string;
  assignmentId: string;
  id: string;
}

/** What can be removed, brought back or erased. */
export type Removable =
  | { kind: 'class'; classId: string }
  | { kind: 'pupil' | 'assignment'; classId: string; id: string }
  | ({ kind: 'go' } & GoKey);

/** With no field, all of the class's. */
export interface GoFilter {
  assignmentIds?: readonly string[];
  pupilId?: string;
}

export type ResultOutcome =
  | { type: 'added' | 'repeat'; classId: string; assignmentId: string; assignmentName: string }
  /** The same run is there already, under this name. */
  | { type: 'taken'; name: string }
  /** No assignment here has its words. */
  | { type: 'unknown' }
  | { type: 'wrong-length' };

/**
 * Whoever asks makes the ids of new things with `newId`, so a request that is sent twice does its
 * work once. Replies include what is removed and can be brought back: see `isPresent`.
 */
export interface ClassRequests {
  /** `keptUntil` is null where nothing expires. */
  classes: (request: object) => { classes: (SchoolClass & { keptUntil: number | null })[] };
  class: (request: { classId: string }) => {
    class: SchoolClass;
    keptUntil: number | null;
    assignments: AssignmentSummary[];
  };
  assignment: (request: { classId: string; id: string }) => { assignment: Assignment };
  /** For `markbookOf`. */
  scores: (request: { classId: string } & GoFilter) => { goes: GoSummary[] };
  /** Word by word, with the assignments that the goes are of. */
  marks: (request: { classId: string } & GoFilter) => { assignments: Assignment[]; goes: Go[] };
  /** By pupil. */
  practice: (request: { classId: string }) => { logs: Record<string, LearnLog> };

  createClass: (request: {
    classId: string;
    name: string;
    pupils: readonly PupilDetails[];
  }) => object;
  changeClass: (request: { classId: string; name?: string; downloadedAt?: number }) => object;
  savePupils: (request: { classId: string; pupils: readonly PupilDetails[] }) => object;
  setSupport: (request: {
    classId: string;
    pupilIds: readonly string[];
    support: Support;
    isOn: boolean;
  }) => object;
  renameGroup: (request: { classId: string; id: string; name: string }) => object;

  /** With a null `classId`, for no class. A scheme is several at once. */
  setWork: (request: { classId: string | null; work: readonly NewAssignment[] }) => {
    assignments: AssignmentSummary[];
  };
  /** A field that is left out stays as it is. */
  changeWork: (request: { classId: string; changes: readonly AssignmentChange[] }) => object;
  /** Gives a class to work that has none. */
  moveWork: (request: { classId: string; id: string; toClassId: string }) => object;
  /** Finds the assignment of a link, or takes up one that was made elsewhere. */
  adoptLink: (request: { link: ClassLink }) => { classId: string; id: string };

  /** Ends the reading in the room. The test stays open for those who were away, if they can hear it. */
  endTest: (request: { classId: string; id: string }) => object;
  /** Closes a test, and shows each pupil their marks. */
  giveBack: (request: { classId: string; id: string }) => object;
  overrule: (request: GoKey & { word: string; isRight: boolean }) => object;

  /** From result codes. Each finds its assignment in any of the teacher's classes. */
  addResults: (request: { results: readonly ClassResult[] }) => { outcomes: ResultOutcome[] };
  /** Says whose a guest's or a code's go is, or with null that it is not that pupil's. */
  matchGo: (request: GoKey & { pupilId: string | null }) => object;

  /** It can be brought back for 30 days. */
  remove: (request: { what: Removable }) => object;
  restore: (request: { what: Removable }) => object;
  /** At once, and for good. */
  erase: (request: { what: Removable }) => object;

  exportClass: (request: { classId: string }) => { file: ClassFile };
  /** One part of a file: `importClass` sends them all. It merges with what is there. */
  importPart: (request: { file: ClassFile; into?: string }) => { classId: string };
}

export type ClassRequestName = keyof ClassRequests;
export type ClassRequest<Name extends ClassRequestName> = Parameters<ClassRequests[Name]>[0];
export type ClassAnswer<Name extends ClassRequestName> = ReturnType<ClassRequests[Name]>;
export type ClassReply<Name extends ClassRequestName> =
  ({ ok: true } & ClassAnswer<Name>) | Problem;
