import { inject, Injectable } from '@angular/core';
import {
  problem,
  type Problem,
  type ProjectorView,
  type Reply,
  type Request,
  type TeacherCommand,
  type TeacherPass,
} from 'guess-the-word/classroom';
import { auditTime, defer, filter, map, merge, startWith, switchMap, tap } from 'rxjs';
import type { Observable } from 'rxjs';
import { ClassConnection } from '../home/connection';
import { ServerMedia } from '../home/server-media';
import { TeacherAccount } from '../home/teacher-account';

/** A busy room changes with every letter, and a list of its seats need not. */
const SEATS_MILLISECONDS = 400;

/** A teacher's hold on a game. It is never sent an open word, since its pages may be on the wall. */
@Injectable({ providedIn: 'root' })
export class RoomClient {
  private readonly connection = inject(ClassConnection);
  private readonly account = inject(TeacherAccount);

  /** The wall plays recordings, and shows photos. */
  protected readonly media = inject(ServerMedia);

  watchWall(code: string): Observable<Reply<'project'>> {
    const { connection } = this;
    return defer(() => {
      let revision = -1;
      const asked$ = merge(
        connection.connected$.pipe(tap(() => (revision = -1))),
        connection.resumed$,
        this.gone$(code),
      ).pipe(
        auditTime(0),
        switchMap(() => this.ask('project', code)),
      );
      const sent$ = this.wallNews$(code).pipe(map((view) => ({ ok: true, view }) as const));
      return merge(asked$, sent$).pipe(
        filter((reply) => reply !== null),
        filter((reply) => !reply.ok || reply.view.revision >= revision),
        tap((reply) => (revision = reply.ok ? reply.view.revision : -1)),
      );
    });
  }

  /** A room's news comes to its wall, and that of homework to a teacher who is signed in. */
  watchSeats(code: string, asked$: Observable<unknown>): Observable<Reply<'seats'>> {
    const { connection } = this;
    const news$ = merge(this.wallNews$(code), connection.on('changed'), this.gone$(code));
    return merge(news$.pipe(auditTime(SEATS_MILLISECONDS)), connection.resumed$, asked$).pipe(
      startWith(null),
      switchMap(() => this.ask('seats', code)),
      filter((reply) => reply !== null),
    );
  }

  teach(code: string, command: TeacherCommand): Promise<{ ok: true } | Problem> {
    return this.withPass(code, (pass) => this.connection.request('teach', { ...pass, command }));
  }

  seats(code: string): Promise<Reply<'seats'>> {
    return this.withPass(code, (pass) => this.connection.request('seats', pass));
  }

  private ask<Name extends 'project' | 'seats'>(name: Name, code: string) {
    return this.withPass(code, (pass) => this.connection.askWithRetry(name, pass as Request<Name>));
  }

  private async withPass<Answer>(code: string, send: (pass: TeacherPass) => Promise<Answer>) {
    const key = await this.account.keyForGame(code);
    return key ? send({ code, key }) : problem('not-signed-in');
  }

  private wallNews$(code: string): Observable<ProjectorView> {
    return this.connection.on('projector').pipe(
      map(([view]) => view),
      filter((view) => view.code === code),
    );
  }

  private gone$(code: string): Observable<unknown> {
    return this.connection.on('gone').pipe(filter(([goneCode]) => goneCode === code));
  }
}
