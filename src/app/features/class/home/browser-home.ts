import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  answerClassRequest,
  changesNothing,
  eraseOverdue,
  problem,
  Refused,
  upgradeClasses,
  type ClassChange,
  type ClassContext,
  type ClassHome,
  type ClassReply,
  type ClassRequest,
  type ClassRequestName,
  type Transact,
} from 'guess-the-word/classroom';
import {
  assignmentFormat,
  classResultFormat,
  goFormat,
  hostedGameFormat,
  rosterAssignmentFormat,
  rosterClassFormat,
  schoolClassFormat,
  sharedListFormat,
  type Format,
} from 'guess-the-word/records';
import { map, type Observable } from 'rxjs';
import { Changes } from '../../../core/storage/changes';
import { RecordStore } from '../../../core/storage/record-store';
import { keyOf, type Records } from '../../../core/storage/records';
import { BrowserTables } from './browser-tables';
import { HANDED_IN } from './waiting-results';

const OLD_FORMATS = [rosterClassFormat, rosterAssignmentFormat, sharedListFormat];

/** The home of a class on a static site. */
@Injectable({ providedIn: 'root' })
export class BrowserHome implements ClassHome {
  readonly kind = 'browser';
  private readonly store = inject(RecordStore);
  private readonly changes = inject(Changes);
  readonly changes$: Observable<ClassChange> = this.writesOf([
    schoolClassFormat,
    assignmentFormat,
    goFormat,
  ]).pipe(map(() => ({ classId: null })));
  private ready = this.store.transact(async (records) => {
    await upgrade(records);
    const context = contextOf(records);
    for (const one of await context.tables.classes()) await eraseOverdue(one, context);
  });

  constructor() {
    // A backup, the trash or a tab of an older release may bring old records at any time.
    this.writesOf([...OLD_FORMATS, classResultFormat])
      .pipe(takeUntilDestroyed())
      .subscribe(() => (this.ready = this.store.transact(upgrade)));
  }

  async request<Name extends ClassRequestName>(
    name: Name,
    request: ClassRequest<Name>,
  ): Promise<ClassReply<Name>> {
    await this.ready;
    const reply = await answerClassRequest(
      name,
      request,
      changesNothing(name) ? this.query : this.transact,
    );
    const isUnsure = this.store.cannotRead && (!reply.ok || changesNothing(name));
    return isUnsure ? problem('unreadable') : reply;
  }

  private readonly query: Transact = async (work) =>
    orThrow((await this.store.query((records) => attempt(work, records))).found);

  private readonly transact: Transact = async (work) =>
    orThrow(await this.store.transact((records) => attempt(work, records)));

  private writesOf(formats: readonly Format<unknown>[]) {
    return this.changes.of((key) => formats.some((format) => key.startsWith(keyOf(format, ''))));
  }
}

const contextOf = (records: Records): ClassContext => ({
  tables: new BrowserTables(records),
  now: Date.now(),
});

/** The store takes whatever is thrown for a fault of the disk, so a refusal is carried past it. */
async function attempt<Result>(work: (context: ClassContext) => Promise<Result>, records: Records) {
  try {
    return await work(contextOf(records));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    records.buffer.writes.clear();
    return error;
  }
}

function orThrow<Result>(result: Result | Refused): Result {
  if (result instanceof Refused) throw result;
  return result;
}

async function upgrade(records: Records): Promise<void> {
  const all = async <Value>(format: Format<Value>) => [...(await records.all(format)).values()];
  const results = await records.all(classResultFormat, HANDED_IN);
  const old = {
    classes: await all(rosterClassFormat),
    assignments: await all(rosterAssignmentFormat),
    sharedLists: await all(sharedListFormat),
    games: await all(hostedGameFormat),
    results: [...results.values()],
  };
  const taken = new Set(await upgradeClasses(old, contextOf(records)));
  for (const format of OLD_FORMATS as Format<unknown>[]) {
    for (const name of (await records.all(format)).keys()) await records.remove(format, name);
  }
  for (const [name, result] of results) {
    if (taken.has(result)) await records.remove(classResultFormat, name);
  }
}
