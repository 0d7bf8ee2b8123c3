import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { newToken, type Problem, type PupilHome, type Reply } from 'guess-the-word/classroom';
import type { Choices, Support } from 'guess-the-word/records';
import {
  combineLatest,
  tap,
  filter,
  fromEvent,
  interval,
  map,
  merge,
  of,
  startWith,
  switchMap,
} from 'rxjs';
import type { Observable } from 'rxjs';
import { PupilTokens } from '../../../core/server/pupil-tokens';
import { StoredText } from '../../../core/server/stored-text';
import { PreferenceStore } from '../../../core/storage/preference-store';
import { ClassConnection } from '../home/connection';
import { ServerMedia } from '../home/server-media';

/** Work opens and closes by the clock, of which the server sends no news. */
const REFRESH_MILLISECONDS = 60_000;
/** A tablet that is put down does not wait for the next child as the last one. */
const TABLET_IDLE_MILLISECONDS = 20 * 60_000;

/** Which pupil is signed in on this device. */
@Injectable({ providedIn: 'root' })
export class PupilAccount {
  private readonly connection = inject(ClassConnection);
  private readonly tokens = inject(PupilTokens);
  private readonly touchedAt = new StoredText('tablet-touched');

  private readonly remembered = new StoredText('pupil-details');

  /** Who is signed in, as the server last said. It is there offline too. */
  readonly pupil$: Observable<Pick<PupilHome, 'pupilId' | 'supports'> | null> = combineLatest([
    this.tokens.pupil.value$,
    this.remembered.value$,
  ]).pipe(map(([token, text]) => (token && text ? JSON.parse(text) : null)));

  /** Null while a pupil's page is on its way, and while nobody is signed in. */
  readonly home$: Observable<PupilHome | null> = this.tokens.pupil.value$.pipe(
    switchMap((token) => (token ? this.watchHome(token) : of(null))),
    tap((home) => home && this.remember(home)),
  );

  constructor() {
    this.signOutIfIdle();
    inject(ServerMedia).fetchAs(() => ({ token: this.tokens.pupil.value }));
    const { imposed$ } = inject(PreferenceStore);
    this.pupil$
      .pipe(takeUntilDestroyed())
      .subscribe((pupil) => imposed$.next(choicesFor(pupil?.supports ?? [])));
    const touched$ = merge(
      fromEvent(document, 'pointerdown', { capture: true }),
      fromEvent(document, 'keydown', { capture: true }),
    );
    merge(touched$, fromEvent(document, 'visibilitychange'), interval(REFRESH_MILLISECONDS))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.signOutIfIdle());
    touched$.pipe(takeUntilDestroyed()).subscribe(() => this.noteTouch());
  }

  async signIn(card: string): Promise<{ ok: true } | Problem> {
    const token = newToken();
    return this.keep(token, await this.connection.request('signInPupil', { card, token }));
  }

  async tapName(tablet: string, pupilId: string): Promise<{ ok: true } | Problem> {
    const token = newToken();
    return this.keep(token, await this.connection.request('tapName', { tablet, pupilId, token }));
  }

  /** The device forgets its token even if the server cannot be told. */
  signOut(): void {
    const token = this.tokens.pupil.value;
    this.tokens.pupil.set(null);
    if (token) void this.connection.request('signOutPupil', { token });
  }

  private keep(token: string, reply: Reply<'signInPupil'>): Reply<'signInPupil'> {
    if (!reply.ok) return reply;
    const before = this.tokens.pupil.value;
    if (before) void this.connection.request('signOutPupil', { token: before });
    this.noteTouch();
    this.remember(reply.home);
    this.tokens.pupil.set(token);
    return reply;
  }

  /** `signedOut` may be about the child before, so only the server's answer signs this one out. */
  private watchHome(token: string): Observable<PupilHome | null> {
    const { connection } = this;
    const news$ = merge(connection.on('signedOut'), interval(REFRESH_MILLISECONDS));
    return merge(connection.resumed$, news$).pipe(
      switchMap(() => connection.askWithRetry('pupilHome', { token })),
      filter((reply) => reply !== null),
      switchMap((reply) => {
        if (reply.ok) return this.changesTo(reply.home);
        if (reply.code === 'signed-out') this.tokens.pupil.set(null);
        return of();
      }),
      startWith(null),
    );
  }

  private changesTo(first: PupilHome): Observable<PupilHome> {
    return this.connection.on('pupilHome').pipe(
      map(([home]) => home),
      filter(({ pupilId }) => pupilId === first.pupilId),
      startWith(first),
    );
  }

  private remember({ pupilId, supports }: PupilHome): void {
    this.remembered.set(JSON.stringify({ pupilId, supports }));
  }

  private noteTouch(): void {
    if (this.tokens.tablet.value) this.touchedAt.set(String(Date.now()));
  }

  private signOutIfIdle(): void {
    const isIdle = Date.now() - Number(this.touchedAt.value) > TABLET_IDLE_MILLISECONDS;
    if (this.tokens.tablet.value && isIdle) this.signOut();
  }
}

/** More lives are the game's to give. */
function choicesFor(supports: readonly Support[]): Partial<Choices> {
  const choices = supports.flatMap((name) =>
    name === 'moreLives' ? [] : [name === 'moreTime' ? ['timeLimits', 'longer'] : [name, true]],
  );
  return Object.fromEntries(choices);
}
