import { inject, Injectable, Injector } from '@angular/core';
import type {
  ClassChange,
  ClassHome,
  ClassReply,
  ClassRequest,
  ClassRequestName,
} from 'guess-the-word/classroom';
import { EMPTY, map, startWith, switchMap, type Observable } from 'rxjs';
import { ClassConnection } from './connection';
import { TeacherAccount } from './teacher-account';

const ANYTHING: ClassChange = { classId: null };

/** The home of a class in the server's database. It connects only for a teacher who is signed in. */
@Injectable({ providedIn: 'root' })
export class ServerHome implements ClassHome {
  readonly kind = 'server';
  private readonly account = inject(TeacherAccount);
  private readonly injector = inject(Injector);

  readonly changes$: Observable<ClassChange> = this.account.session$.pipe(
    switchMap(({ ok }) =>
      (ok ? this.injector.get(ClassConnection).on('changed') : EMPTY).pipe(
        map(([change]) => change),
        startWith(ANYTHING),
      ),
    ),
  );

  request<Name extends ClassRequestName>(name: Name, request: ClassRequest<Name>) {
    return this.account.request(name, request as never) as Promise<ClassReply<Name>>;
  }
}
