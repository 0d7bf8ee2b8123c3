import { computed, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  assignmentFormat,
  assignmentIn,
  classResultFormat,
  markbookOf,
  mergeAssignments,
  schoolClassFormat,
  sharedListFormat,
  type Assignment,
  type ClassLink,
  type ClassResult,
  type Markbook,
  type SchoolClass,
} from 'guess-the-word/records';
import { Changes } from '../../core/storage/changes';
import { newId } from '../../core/storage/new-id';
import { RecordStore } from '../../core/storage/record-store';
import { keyOf, type Records } from '../../core/storage/records';
import { discard, keep, type Place } from '../../core/storage/trash';
import {
  fromSharedList,
  getAssignment,
  HANDED_IN,
  nameOfResult,
  placesOfAssignment,
  stamped,
} from './class-records';
import { JustRemoved } from './just-removed';

export type NewAssignment = Omit<Assignment, 'id' | 'createdAt' | 'savedAt' | 'earlier'>;

interface Kept {
  classes: SchoolClass[];
  assignments: Assignment[];
  results: ClassResult[];
}

const FORMATS = [schoolClassFormat, assignmentFormat, sharedListFormat, classResultFormat];

/** A teacher's classes, assignments and results. It follows every tab's changes. */
@Injectable({ providedIn: 'root' })
export class ClassStore {
  private readonly store = inject(RecordStore);
  private readonly justRemoved = inject(JustRemoved);
  private readonly kept = signal<Kept | undefined>(undefined);
  private readonly failed = signal(false);

  readonly isLoaded = computed(() => this.kept() !== undefined);
  readonly hasFailed = this.failed.asReadonly();
  readonly classes = computed(() => this.kept()?.classes ?? []);
  readonly assignments = computed(() => this.kept()?.assignments ?? []);
  readonly results = computed(() => this.kept()?.results ?? []);

  constructor() {
    inject(Changes)
      .of((key) => FORMATS.some(({ name }) => key.startsWith(`${name}/`)))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.load());
    void this.load();
  }

  classOf({ classId }: Assignment): SchoolClass | undefined {
    return this.classes().find(({ id }) => id === classId);
  }

  /** Without a class, those that have none. */
  assignmentsOf(group: SchoolClass | undefined): Assignment[] {
    return this.assignments().filter((assignment) => this.classOf(assignment)?.id === group?.id);
  }

  markbook(group: SchoolClass | undefined, assignments: readonly Assignment[]): Markbook {
    return markbookOf(group, assignments, this.results());
  }

  /** Reads everything afresh, and throws if the storage could not be read. */
  async read(): Promise<Kept> {
    const found = await Promise.all([
      this.store.all(schoolClassFormat),
      this.store.all(assignmentFormat),
      this.store.all(sharedListFormat),
      this.store.all(classResultFormat, HANDED_IN),
    ]);
    this.failed.set(found.some(({ isComplete }) => !isComplete));
    if (this.failed()) throw new Error('The storage could not be read.');
    const [classes, assignments, shared, results] = found;
    const older = [...shared].flatMap(([id, list]) =>
      assignments.has(id) ? [] : (fromSharedList(list) ?? []),
    );
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const kept = {
      classes: [...classes.values()].sort((one, other) => compare(one.name, other.name)),
      assignments: [...assignments.values(), ...older],
      results: [...results.values()],
    };
    this.kept.set(kept);
    return kept;
  }

  async load(): Promise<void> {
    await this.read().catch(() => this.failed.set(true));
  }

  async addClass(name: string, roster: readonly string[]): Promise<string> {
    const group = stamped({ id: newId(), savedAt: 0, name, roster, matches: {} });
    await this.write((records) => records.put(schoolClassFormat, group.id, group));
    return group.id;
  }

  /** Where the change takes pupils off the roster, the class as it was goes into the trash. */
  changeClass(id: string, change: (group: SchoolClass) => SchoolClass): Promise<void> {
    return this.write(async (records) => {
      const group = await records.get(schoolClassFormat, id);
      if (!group) return;
      const changed = stamped(change(group));
      if (group.roster.some((name) => !changed.roster.includes(name))) {
        const before = {
          key: keyOf(schoolClassFormat, id),
          stored: schoolClassFormat.write(group),
        };
        await keep(records, { kind: 'roster', label: group.name }, [before]);
      }
      await records.put(schoolClassFormat, id, changed);
    });
  }

  async assign(content: NewAssignment): Promise<string> {
    const made = stamped({
      ...content,
      id: newId(),
      createdAt: Date.now(),
      savedAt: 0,
      earlier: [],
    });
    await this.write((records) => records.put(assignmentFormat, made.id, made));
    return made.id;
  }

  changeAssignment(id: string, change: (assignment: Assignment) => Assignment): Promise<void> {
    return this.write(async (records) => {
      const assignment = await getAssignment(records, id);
      if (assignment) await records.put(assignmentFormat, id, stamped(change(assignment)));
    });
  }

  /** Takes up the assignment of a link that may have been made elsewhere, and gives its id. */
  async adopt(link: ClassLink): Promise<string> {
    const told = assignmentIn(link, Date.now());
    await this.write(async (records) => {
      const known = await getAssignment(records, told.id);
      const merged = known ? mergeAssignments(known, told) : told;
      if (merged !== known) await records.put(assignmentFormat, told.id, merged);
    });
    return told.id;
  }

  /** Each goes to the assignment that it names. The first result of a run stands. */
  addResults(results: readonly ClassResult[]): Promise<void> {
    return this.write(async (records) => {
      for (const result of results)
        await records.add(classResultFormat, nameOfResult(result), result);
    });
  }

  removeResults(results: readonly ClassResult[], label: string): Promise<void> {
    return this.remove('class-result', label, async () =>
      results.map((result) => [classResultFormat, nameOfResult(result)]),
    );
  }

  removeAssignment({ id, name }: Assignment): Promise<void> {
    return this.remove('assignment', name, (records) => placesOfAssignment(records, id));
  }

  removeClass({ id, name }: SchoolClass): Promise<void> {
    return this.remove('class', name, async (records) => {
      const places: Place[] = [[schoolClassFormat, id]];
      for (const assignment of (await records.all(assignmentFormat)).values()) {
        if (assignment.classId !== id) continue;
        places.push(...(await placesOfAssignment(records, assignment.id)));
      }
      return places;
    });
  }

  private async remove(kind: string, label: string, find: (records: Records) => Promise<Place[]>) {
    const work = async (records: Records) => discard(records, { kind, label }, await find(records));
    this.justRemoved.note(await this.write(work));
  }

  /** The signals show the change by the time that it settles. */
  private async write<Result>(work: (records: Records) => Promise<Result>): Promise<Result> {
    const result = await this.store.transact(work);
    await this.load();
    return result;
  }
}
