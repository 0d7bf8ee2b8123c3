import type { Assignment, Go, LearnLog, SchoolClass } from 'guess-the-word/records';
import { problem, type Problem, type ProblemCode } from '../problem';
import type { ClassAnswer, ClassRequest, ClassRequestName, GoFilter, GoKey } from './home';
import type { GoSummary } from './marks';
import { isPresent, type AssignmentSummary } from './schedule';

/**
 * A home's storage, inside one transaction, as one teacher sees it. The rules reach a class only
 * after `getClass` or `classes` has given it, so those two are where access is decided.
 */
export interface ClassTables {
  classes(): Promise<SchoolClass[]>;
  getClass(id: string): Promise<SchoolClass | undefined>;
  /** Makes it this teacher's. False if another teacher's class has its id. */
  addClass(schoolClass: SchoolClass): Promise<boolean>;
  putClass(schoolClass: SchoolClass): Promise<void>;
  /** With all that belongs to it. */
  eraseClass(id: string): Promise<void>;
  keptUntil(classId: string): Promise<number | null>;

  assignments(classId: string): Promise<AssignmentSummary[]>;
  getAssignment(classId: string, id: string): Promise<Assignment | undefined>;
  /** Returns it as stored. A server gives a new one its `code`, whatever it came with. */
  putAssignment(assignment: Assignment): Promise<Assignment>;
  /** With its goes. */
  moveAssignment(classId: string, id: string, toClassId: string): Promise<void>;
  /** With its goes. */
  eraseAssignment(classId: string, id: string): Promise<void>;

  goSummaries(classId: string, filter: GoFilter): Promise<GoSummary[]>;
  goes(classId: string, filter: GoFilter): Promise<Go[]>;
  getGo(key: GoKey): Promise<Go | undefined>;
  /** With its marks, in place of any that it had. */
  putGo(go: Go): Promise<void>;
  changeGo(key: GoKey, change: GoChange): Promise<void>;
  eraseGo(key: GoKey): Promise<void>;

  /** By pupil. It goes when they are erased. */
  practice(classId: string, pupilId?: string): Promise<Record<string, LearnLog>>;
  /** Merges it with what is there. */
  addPractice(classId: string, pupilId: string, log: LearnLog): Promise<void>;
}

export type GoChange = Partial<Pick<Go, 'pupilId' | 'left' | 'isFinished' | 'deletedAt'>>;

/** All that the rules take from their home. */
export interface ClassContext {
  tables: ClassTables;
  /** Milliseconds since 1970. */
  now: number;
  /** Why this home cannot run the work as it is set or changed, if it cannot. */
  checkWork?(assignment: Assignment): Problem | null;
}

export type Handlers<Names extends ClassRequestName> = {
  [Name in Names]: (
    request: ClassRequest<Name>,
    context: ClassContext,
  ) => Promise<ClassAnswer<Name>>;
};

/** Thrown, so that the transaction keeps nothing of a request that is refused half way. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
  }
}

export function refuse(code: ProblemCode, values?: Parameters<typeof problem>[1]): never {
  throw new Refused(problem(code, values));
}

export async function requireClass(tables: ClassTables, id: string): Promise<SchoolClass> {
  const found = await tables.getClass(id);
  return found && isPresent(found) ? found : refuse('no-such-class');
}

export async function requireAssignment(tables: ClassTables, classId: string, id: string) {
  return (await tables.getAssignment(classId, id)) ?? refuse('no-such-work');
}

/** Later than the last change, even if the clock has gone back. */
export function stamped<Value extends { savedAt: number }>(value: Value, now: number): Value {
  return { ...value, savedAt: Math.max(now, value.savedAt + 1) };
}
