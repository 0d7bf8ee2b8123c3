// Where classes live: in the server's database, or on a static site in the browser.
import { inject, Injectable } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import {
  changesNothing,
  importClass,
  inParts,
  isPresent,
  problem,
  type ChangedGo,
  type ClassAnswer,
  type ClassChange,
  type ClassHome,
  type ClassReply,
  type ClassRequest,
  type ClassRequestName,
  type Problem,
  type ResultOutcome,
} from 'guess-the-word/classroom';
import {
  assignmentIn,
  hostedGameFormat,
  mediaIdsOf,
  type ClassFile,
  type ClassLink,
  type ClassResult,
} from 'guess-the-word/records';
import {
  concatMap,
  defer,
  distinctUntilChanged,
  filter,
  firstValueFrom,
  merge,
  share,
  ReplaySubject,
  startWith,
  Subject,
  tap,
  type Observable,
} from 'rxjs';
import { MediaStore } from '../../../core/media/media-store';
import { ClassServer } from '../../../core/server/class-server';
import { RecordStore } from '../../../core/storage/record-store';
import { BrowserHome } from './browser-home';
import { ServerHome } from './server-home';
import { TeacherAccount } from './teacher-account';
import { WaitingResults } from './waiting-results';

interface Homed {
  home: ClassHome['kind'];
}
export type ListedClass = ClassAnswer<'classes'>['classes'][number] & Homed;

export interface ClassList {
  classes: ListedClass[];
  /** Why there may be more than these. */
  problem: Problem | null;
}

export interface ClassView extends ClassAnswer<'class'>, Homed {
  ok: true;
  goes: ChangedGo[];
}

/** The others concern all of a teacher's classes, and have methods of their own. */
type RoutedName = Exclude<ClassRequestName, 'classes' | 'adoptLink' | 'addResults' | 'importPart'>;

@Injectable({ providedIn: 'root' })
export class ClassHomes {
  private readonly browser = inject(BrowserHome);
  private readonly server = inject(ServerHome);
  private readonly account = inject(TeacherAccount);
  private readonly waiting = inject(WaitingResults);
  private readonly media = inject(MediaStore);
  private readonly store = inject(RecordStore);
  private readonly info$ = toObservable(inject(ClassServer).info).pipe(
    filter((info) => info !== undefined),
  );
  private readonly written$ = new Subject<ClassChange>();
  private readonly changes$ = merge(this.browser.changes$, this.server.changes$, this.written$);

  /** Of both homes, with those that are removed and those that hold work for no class. */
  readonly classes$: Observable<ClassList> = follow<ClassList>(
    this.changes$.pipe(filter(({ goes }) => !goes)),
    async (last) => {
      const list = await this.list();
      return last && list.problem?.code === 'no-answer' ? { ...last, problem: list.problem } : list;
    },
  ).pipe(share({ connector: () => new ReplaySubject(1) }));

  /** While the network is cut, the last view stands. */
  watchClass(classId: string): Observable<ClassView | Problem> {
    const changes$ = this.changes$.pipe(
      filter((change) => (change.classId ?? classId) === classId),
    );
    return follow<ClassView | Problem>(changes$, async (last, changes) => {
      if (last?.ok && changes.every(({ goes }) => goes)) return withGoes(last, changes);
      const view = await this.viewOf(classId);
      return last?.ok && !view.ok && view.code === 'no-answer' ? last : view;
    });
  }

  async viewOf(classId: string): Promise<ClassView | Problem> {
    const home = await this.homeOf(classId);
    const [details, scores] = await Promise.all([
      home.request('class', { classId }),
      home.request('scores', { classId }),
    ]);
    if (!details.ok) return details;
    return scores.ok ? { ...details, goes: scores.goes, home: home.kind } : scores;
  }

  async request<Name extends RoutedName>(
    name: Name,
    request: ClassRequest<Name>,
  ): Promise<ClassReply<Name>> {
    const sent: ClassRequest<RoutedName> = request;
    const { classId } = 'what' in sent ? sent.what : sent;
    const home = await (classId === null || name === 'createClass'
      ? this.homeForNew()
      : this.homeOf(classId));
    if ('code' in home) return home;
    const reply = await home.request(name, request);
    if (reply.ok && !changesNothing(name)) this.written$.next({ classId: null });
    return reply;
  }

  /** For an address that names no class. */
  async findAssignment(id: string): Promise<{ classId: string; id: string } | null> {
    for (const { id: classId } of (await this.list()).classes.filter(isPresent)) {
      const reply = await this.request('assignment', { classId, id });
      if (reply.ok && isPresent(reply.assignment)) return { classId, id };
    }
    return null;
  }

  /** A link that was made elsewhere stays in the browser, with the results that waited for it. */
  async adoptLink(link: ClassLink): Promise<ClassReply<'adoptLink'>> {
    const known = await this.findAssignment(assignmentIn(link).id);
    const home = known ? await this.homeOf(known.classId) : this.browser;
    const reply = await home.request('adoptLink', { link });
    await this.addWaitingResults();
    return reply;
  }

  /** Each goes to its assignment in either home. One whose words are unknown is kept waiting. */
  async addResults(results: readonly ClassResult[]): Promise<ClassReply<'addResults'>> {
    const outcomes = new Map<ClassResult, ResultOutcome>();
    const unknown = () =>
      results.filter((one) => (outcomes.get(one)?.type ?? 'unknown') === 'unknown');
    for (const home of [this.browser, this.server]) {
      for (const part of inParts(unknown())) {
        const reply = await home.request('addResults', { results: part });
        if (!reply.ok && reply.code === 'not-signed-in') break;
        if (!reply.ok) return reply;
        part.forEach((result, at) => outcomes.set(result, reply.outcomes[at]!));
      }
    }
    await this.waiting.add(unknown());
    return { ok: true, outcomes: results.map((result) => outcomes.get(result)!) };
  }

  /** With its recordings and photos. */
  async exportFile(classId: string): Promise<ClassReply<'exportClass'>> {
    const reply = await this.request('exportClass', { classId });
    if (!reply.ok) return reply;
    const entries = reply.file.assignments.flatMap((assignment) => assignment.entries);
    const media = await this.media.filesOf(entries);
    const isWhole = Object.keys(media).length === mediaIdsOf(entries).length;
    const isCutOff = !isWhole && !(await this.request('class', { classId })).ok;
    return isCutOff ? problem('no-answer') : { ok: true, file: { ...reply.file, media } };
  }

  /** It merges with the same class, wherever that lives. */
  async importFile(file: ClassFile): Promise<ClassReply<'importPart'>> {
    const home = (await this.isInBrowser(file.class.id)) ? this.browser : await this.homeForNew();
    if ('code' in home) return home;
    await this.media.addAll(file.media ?? {});
    const reply = await importClass(home, file);
    if (reply.ok) await this.addWaitingResults();
    this.written$.next({ classId: null });
    return reply;
  }

  /** The browser's copy goes only when the server has all of it, so a cut network loses nothing. */
  async moveToServer(classId: string): Promise<ClassReply<'importPart'>> {
    const signed = await this.account.signUp();
    if (!signed.ok) return signed;
    const exported = await this.browser.request('exportClass', { classId });
    if (!exported.ok) return exported;
    const moved = await importClass(this.server, exported.file);
    if (!moved.ok) return moved;
    const failure = await this.adoptGames(classId, moved.classId);
    if (failure) return failure;
    // Another tab may have taken a result meanwhile.
    const latest = await this.browser.request('exportClass', { classId });
    if (JSON.stringify(latest) !== JSON.stringify(exported)) return this.moveToServer(classId);
    await this.browser.request('erase', { what: { kind: 'class', classId } });
    return moved;
  }

  /** Games that have keys of their own bring the marks that the browser never collected. */
  private async adoptGames(fromId: string, classId: string): Promise<Problem | null> {
    const details = await this.browser.request('class', { classId: fromId });
    if (!details.ok) return details;
    const { assignments } = details;
    for (const { code, key, assignment } of (await this.store.all(hostedGameFormat)).values()) {
      if (!assignments.some(({ id }) => id === assignment)) continue;
      const id = assignments.find((one) => one.code === code)?.id;
      const into = id === undefined ? undefined : { classId, id };
      const reply = await this.account.request('adoptGame', { code, gameKey: key, into });
      if (reply.ok) await this.store.transact((records) => records.remove(hostedGameFormat, code));
      else if (!['no-such-game', 'wrong-key'].includes(reply.code)) return reply;
    }
    return null;
  }

  private async addWaitingResults(): Promise<void> {
    const results = await firstValueFrom(this.waiting.all$);
    const reply = await this.addResults(results);
    if (!reply.ok) return;
    await this.waiting.remove(results.filter((_, at) => reply.outcomes[at]!.type !== 'unknown'));
  }

  private async list(): Promise<ClassList> {
    const found = new Map<string, ListedClass>();
    let failure: Problem | null = null;
    // A class that a backup has brought again shows as the browser's, until it is moved again.
    for (const home of [this.server, this.browser]) {
      const reply = await home.request('classes', {});
      if (!reply.ok && reply.code !== 'not-signed-in') failure = reply;
      for (const one of reply.ok ? reply.classes : []) {
        if (isPresent(one) || !found.has(one.id)) found.set(one.id, { ...one, home: home.kind });
      }
    }
    return { classes: [...found.values()], problem: failure };
  }

  private async homeOf(classId: string): Promise<ClassHome> {
    if (!(await this.hasServer()) || (await this.isInBrowser(classId))) return this.browser;
    const listed = await this.browser.request('classes', {});
    const isRemovedHere = listed.ok && listed.classes.some(({ id }) => id === classId);
    const isOnServer = !isRemovedHere || (await this.server.request('class', { classId })).ok;
    return isOnServer ? this.server : this.browser;
  }

  private async homeForNew(): Promise<ClassHome | Problem> {
    if (!(await this.hasServer())) return this.browser;
    const signed = await this.account.signUp();
    return signed.ok ? this.server : signed;
  }

  private async isInBrowser(classId: string): Promise<boolean> {
    const listed = await this.browser.request('classes', {});
    return listed.ok && listed.classes.some((one) => one.id === classId && isPresent(one));
  }

  /** A key proves that there is one, also while it cannot be reached. */
  private async hasServer(): Promise<boolean> {
    return this.account.key() !== null || (await firstValueFrom(this.info$)) !== null;
  }
}

/** Loads now and after changes, one load at a time. Changes that come meanwhile share the next. */
function follow<Value>(
  changes$: Observable<ClassChange>,
  load: (last: Value | undefined, changes: ClassChange[]) => Promise<Value>,
): Observable<Value> {
  return defer(() => {
    const pending: ClassChange[] = [];
    let last: Value | undefined;
    return changes$.pipe(
      startWith({ classId: null }),
      tap((change) => pending.push(change)),
      concatMap(async () => {
        // Those that come at the same moment, as on subscribing, need only one load.
        await Promise.resolve();
        return pending.length > 0 ? (last = await load(last, pending.splice(0))) : last!;
      }),
      distinctUntilChanged(),
    );
  });
}

function withGoes(view: ClassView, changes: readonly ClassChange[]): ClassView {
  const all = [...view.goes, ...changes.flatMap(({ goes = [] }) => goes)];
  return {
    ...view,
    goes: [...new Map(all.map((go) => [`${go.assignmentId} ${go.id}`, go])).values()],
  };
}
