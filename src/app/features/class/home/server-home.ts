import { inject, Injectable, Injector } from '@angular/core';
import type {
  ClassChange,
  ClassHome,
  ClassReply,
  ClassRequest,
  ClassRequestName,
} from 'guess-the-word/classroom';
import type { Assignment, ClassFile } from 'guess-the-word/records';
import { EMPTY, map, startWith, switchMap, type Observable } from 'rxjs';
import { ClassConnection } from './connection';
import { ServerMedia } from './server-media';
import { TeacherAccount } from './teacher-account';

type Worded = Partial<Pick<Assignment, 'entries'>>;

const ANYTHING: ClassChange = { classId: null };

/** The home of a class in the server's database. It connects only for a teacher who is signed in. */
@Injectable({ providedIn: 'root' })
export class ServerHome implements ClassHome {
  readonly kind = 'server';
  private readonly account = inject(TeacherAccount);
  private readonly media = inject(ServerMedia);
  private readonly injector = inject(Injector);

  readonly changes$: Observable<ClassChange> = this.account.session$.pipe(
    switchMap(({ ok }) =>
      (ok ? this.injector.get(ClassConnection).on('changed') : EMPTY).pipe(
        map(([change]) => change),
        startWith(ANYTHING),
      ),
    ),
  );

  async request<Name extends ClassRequestName>(name: Name, request: ClassRequest<Name>) {
    const { work, changes, file } = request as Partial<
      Record<'work' | 'changes', Worded[]> & { file: ClassFile }
    >;
    const sent = await this.media.send(
      (work ?? changes ?? file?.assignments ?? []).flatMap(({ entries = [] }) => entries),
    );
    return (
      sent.ok ? await this.account.request(name, request as never) : sent
    ) as ClassReply<Name>;
  }
}
