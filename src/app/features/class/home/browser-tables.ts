import {
  summarizeAssignment,
  summarizeGo,
  type ClassTables,
  type GoChange,
  type GoFilter,
  type GoKey,
} from 'guess-the-word/classroom';
import {
  assignmentFormat,
  goFormat,
  learnLogFormat,
  mergeLearnLogs,
  type LearnLog,
  schoolClassFormat,
  type Assignment,
  type Go,
  type SchoolClass,
} from 'guess-the-word/records';
import type { Records } from '../../../core/storage/records';

const nameOf = ({ classId, assignmentId, id }: GoKey) => `${classId}/${assignmentId}/${id}`;

/** Classes in the browser's store. Each record's name begins with the ids of what it belongs to. */
export class BrowserTables implements ClassTables {
  constructor(private readonly records: Records) {}

  async classes() {
    return [...(await this.records.all(schoolClassFormat)).values()];
  }

  getClass(id: string) {
    return this.records.get(schoolClassFormat, id);
  }

  addClass(schoolClass: SchoolClass) {
    return this.records.add(schoolClassFormat, schoolClass.id, schoolClass);
  }

  async putClass(schoolClass: SchoolClass) {
    await this.records.put(schoolClassFormat, schoolClass.id, schoolClass);
    await this.keepPracticeOf(schoolClass.id, schoolClass.pupils);
  }

  async eraseClass(classId: string) {
    for (const { id } of await this.assignments(classId)) await this.eraseAssignment(classId, id);
    await this.keepPracticeOf(classId, []);
    await this.records.remove(schoolClassFormat, classId);
  }

  async keptUntil() {
    return null;
  }

  async assignments(classId: string) {
    const found = await this.records.all(assignmentFormat, `${classId}/`);
    return Array.from(found.values(), summarizeAssignment);
  }

  getAssignment(classId: string, id: string) {
    return this.records.get(assignmentFormat, `${classId}/${id}`);
  }

  async putAssignment(assignment: Assignment) {
    await this.records.put(assignmentFormat, `${assignment.classId}/${assignment.id}`, assignment);
    return assignment;
  }

  async moveAssignment(from: string, id: string, classId: string) {
    await this.putAssignment({ ...(await this.getAssignment(from, id))!, classId });
    for (const go of await this.goes(from, { assignmentIds: [id] })) {
      await this.putGo({ ...go, classId });
    }
    await this.eraseAssignment(from, id);
  }

  async eraseAssignment(classId: string, id: string) {
    for (const go of await this.goes(classId, { assignmentIds: [id] })) await this.eraseGo(go);
    await this.records.remove(assignmentFormat, `${classId}/${id}`);
  }

  async goSummaries(classId: string, filter: GoFilter) {
    return (await this.goes(classId, filter)).map(summarizeGo);
  }

  async goes(classId: string, { assignmentIds, pupilId }: GoFilter) {
    const prefixes = assignmentIds?.map((id) => `${classId}/${id}/`) ?? [`${classId}/`];
    const goes: Go[] = [];
    for (const prefix of new Set(prefixes)) {
      goes.push(...(await this.records.all(goFormat, prefix)).values());
    }
    return goes.filter((go) => !pupilId || go.pupilId === pupilId);
  }

  getGo(key: GoKey) {
    return this.records.get(goFormat, nameOf(key));
  }

  async putGo(go: Go) {
    await this.records.put(goFormat, nameOf(go), go);
  }

  async changeGo(key: GoKey, change: GoChange) {
    const go = await this.getGo(key);
    if (go) await this.putGo({ ...go, ...change });
  }

  eraseGo(key: GoKey) {
    return this.records.remove(goFormat, nameOf(key));
  }

  async practice(classId: string) {
    const logs = await this.records.all(learnLogFormat, `${classId}/`);
    return Object.fromEntries(
      [...logs].map(([name, log]) => [name.slice(classId.length + 1), log]),
    );
  }

  async addPractice(classId: string, pupilId: string, log: LearnLog) {
    const name = `${classId}/${pupilId}`;
    await this.records.put(
      learnLogFormat,
      name,
      mergeLearnLogs((await this.records.get(learnLogFormat, name)) ?? {}, log),
    );
  }

  private async keepPracticeOf(classId: string, pupils: SchoolClass['pupils']) {
    for (const id of Object.keys(await this.practice(classId))) {
      if (!pupils.some((pupil) => pupil.id === id))
        await this.records.remove(learnLogFormat, `${classId}/${id}`);
    }
  }
}
