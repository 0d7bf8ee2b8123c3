import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import { filter, interval, merge, of, switchMap, tap } from 'rxjs';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { PupilTokens } from '../../../core/server/pupil-tokens';
import { Action } from '../action';
import { ClassConnection } from '../home/connection';
import { messages as common } from '../messages';
import { ConnectionBadge } from '../room/connection-badge';
import { messages } from './messages';
import { NamePicker } from './name-picker';
import { PupilAccount } from './pupil-account';

const REFRESH_MILLISECONDS = 60_000;

/** The names on a class's own tablet. Coming here, by Back too, signs the last child out. */
@Component({
  selector: 'app-tablet-page',
  imports: [ConnectionBadge, NamePicker, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page' },
  template: `
    @let now = reply();
    <div class="row spread">
      <h1 dir="auto">{{ now && now.ok ? now.className : (c.title | say) }}</h1>
      <app-connection-badge />
    </div>
    @if (!tablet()) {
      <p class="notice">{{ m.notTablet | say }}</p>
      <p class="row">
        <a class="button primary" routerLink="/me">{{ m.signInWithCard | say }}</a>
        <a routerLink="/class">{{ m.forTeacher | say }}</a>
      </p>
    } @else if (now && now.ok) {
      <app-name-picker tapOnly [names]="names()" (picked)="signIn($event.id)">
        @if (names().length === 0) {
          <p class="muted">{{ m.noNames | say }}</p>
        }
        <p class="notice error" role="alert">{{ signingIn.problem() | say }}</p>
      </app-name-picker>
    } @else if (now) {
      <p class="notice error" role="alert">{{ now.text | say }}</p>
    }
  `,
})
export class TabletPage {
  /** The code of the game to go on to. */
  readonly game = input<string>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly signingIn = new Action();
  private readonly account = inject(PupilAccount);
  private readonly connection = inject(ClassConnection);
  private readonly router = inject(Router);
  private readonly language = inject(Wording).language;
  private readonly token = inject(PupilTokens).tablet;

  protected readonly tablet = toSignal(this.token.value$);
  protected readonly reply = toSignal(
    this.token.value$.pipe(switchMap((tablet) => (tablet ? this.watchNames(tablet) : of(null)))),
  );
  protected readonly names = computed(() => {
    const reply = this.reply();
    const { compare } = new Intl.Collator(this.language(), { numeric: true });
    return reply?.ok ? reply.pupils.toSorted((one, other) => compare(one.name, other.name)) : [];
  });

  constructor() {
    if (this.token.value) this.account.signOut();
  }

  protected async signIn(pupilId: string): Promise<void> {
    if (!(await this.signingIn.run(() => this.account.tapName(this.token.value!, pupilId)))) return;
    const game = this.game();
    await this.router.navigate(game ? ['/join', game] : ['/me']);
  }

  private watchNames(tablet: string) {
    return merge(this.connection.resumed$, interval(REFRESH_MILLISECONDS)).pipe(
      switchMap(() => this.connection.askWithRetry('tabletNames', { tablet })),
      filter((reply) => reply !== null),
      tap((reply) => !reply.ok && reply.code === 'no-tablet' && this.token.set(null)),
    );
  }
}
