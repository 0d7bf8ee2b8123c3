import { inject, Injectable, Injector } from '@angular/core';
import {
  newToken,
  problem,
  type Problem,
  type Reply,
  type Request,
  type RequestName,
  type Teacher,
  type TeacherKey,
} from 'guess-the-word/classroom';
import { hostedGameFormat, sequential } from 'guess-the-word/records';
import {
  filter,
  fromEvent,
  map,
  merge,
  of,
  scan,
  shareReplay,
  startWith,
  Subject,
  switchMap,
  take,
  type Observable,
} from 'rxjs';
import { RecordStore } from '../../../core/storage/record-store';
import { ClassConnection } from './connection';

type KeyedName = {
  [Name in RequestName]: Request<Name> extends TeacherKey ? Name : never;
}[RequestName];

/** These change what `teacher$` gives. */
const ABOUT_TEACHER: readonly RequestName[] = ['teacher', 'newPhrase'];

/** Who is signed in on this device. Its key is in Web Storage, so that no backup carries it. */
@Injectable({ providedIn: 'root' })
export class TeacherAccount {
  private readonly injector = inject(Injector);
  private readonly store = inject(RecordStore);
  private readonly storageKey = `guess-the-word/teacher ${new URL(document.baseURI).pathname}`;
  /** Where storage is blocked, a sign-in lasts as long as the tab. */
  private unstoredKey: string | null = null;
  private readonly changed$ = new Subject<void>();
  private readonly enqueue = sequential();

  /** Again whenever the page may have missed a change. Asking also subscribes the connection. */
  readonly session$: Observable<Reply<'teacher'>> = merge(
    this.changed$,
    fromEvent<StorageEvent>(window, 'storage').pipe(filter(({ key }) => key === this.storageKey)),
  ).pipe(
    startWith(null),
    switchMap(() => {
      const key = this.key();
      if (!key) return of(problem('not-signed-in'));
      const { connection } = this;
      const noAnswer$ = connection.state$.pipe(
        filter((state) => state === 'notConnected'),
        take(1),
        map(() => problem('no-answer')),
      );
      const asked$ = connection.resumed$.pipe(
        switchMap(() => connection.request('teacher', { key })),
      );
      return merge(asked$, noAnswer$);
    }),
    shareReplay(1),
  );

  /** Null when signed out. A cut network signs nobody out. */
  readonly teacher$: Observable<Teacher | null> = this.session$.pipe(
    scan((last: Teacher | null, reply) => {
      if (reply.ok) return reply.teacher;
      return reply.code === 'not-signed-in' ? null : last;
    }, null),
    shareReplay(1),
  );

  private get connection(): ClassConnection {
    return this.injector.get(ClassConnection);
  }

  key(): string | null {
    try {
      return this.unstoredKey ?? localStorage.getItem(this.storageKey);
    } catch {
      return null;
    }
  }

  /** A game from before teachers signed in has a key of its own. */
  async keyForGame(code: string): Promise<string | null> {
    return (await this.store.get(hostedGameFormat, code))?.key ?? this.key();
  }

  async request<Name extends KeyedName>(
    name: Name,
    request: Omit<Request<Name>, 'key'>,
  ): Promise<Reply<Name>> {
    const key = this.key();
    if (!key) return problem('not-signed-in');
    const reply = await this.connection.request(name, { ...request, key } as Request<Name>);
    const isNews = reply.ok ? ABOUT_TEACHER.includes(name) : reply.code === 'not-signed-in';
    if (isNews) this.changed$.next();
    return reply;
  }

  /** Makes a teacher with no phrase, unless one is signed in already. */
  signUp(passphrase?: string, invitation?: string): Promise<Reply<'teacher'>> {
    return this.enqueue(async () => {
      const key = this.key();
      const known = key && (await this.connection.request('teacher', { key }));
      if (known && (known.ok || known.code !== 'not-signed-in')) return known;
      const token = newToken();
      return this.keep(
        token,
        await this.connection.request('signUp', { token, passphrase, invitation }),
      );
    });
  }

  signIn(phrase: string): Promise<Reply<'teacher'>> {
    return this.enqueue(async () => {
      const [token, bring] = [newToken(), this.key() ?? undefined];
      return this.keep(token, await this.connection.request('signIn', { phrase, token, bring }));
    });
  }

  /** The device forgets its key even if the server cannot be told. */
  async signOut(): Promise<void> {
    const told = this.request('signOut', {});
    this.setKey(null);
    await told;
  }

  private keep<Answer extends { ok: true } | Problem>(token: string, reply: Answer): Answer {
    if (reply.ok) this.setKey(token);
    return reply;
  }

  private setKey(key: string | null): void {
    try {
      this.unstoredKey = null;
      if (key) localStorage.setItem(this.storageKey, key);
      else localStorage.removeItem(this.storageKey);
    } catch {
      this.unstoredKey = key;
    }
    this.changed$.next();
  }
}
