// A seat in a room or in homework on the class server, for a pupil with a card or for a guest.
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  Injector,
  input,
  runInInjectionContext,
  signal,
  untracked,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import { codeIn } from 'guess-the-word/classroom';
import { finalize, map, of, switchMap } from 'rxjs';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { PupilTokens } from '../../../../core/server/pupil-tokens';
import { CodeForm } from '../../../../shared/join/code-form';
import { MyWorkLink } from '../../../../shared/join/my-work-link';
import { friendsMessages, messages as join } from '../../../../shared/join/messages';
import { Invitation } from '../../friends/invitation';
import { messages as rooms } from '../../friends/messages';
import { ConnectionBadge } from '../../room/connection-badge';
import { pathOf } from '../../addresses';
import { messages as pupil } from '../messages';
import { NamePicker } from '../name-picker';
import { messages } from './messages';
import { SeatClient } from './seat-client';
import { SeatScreen } from './seat-screen';

/** A code, then a card or a name, then the game. */
@Component({
  selector: 'app-join-page',
  imports: [
    CodeForm,
    ConnectionBadge,
    Invitation,
    MyWorkLink,
    NamePicker,
    RouterLink,
    SayPipe,
    SeatScreen,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[class.page]': '!state()?.seated' },
  templateUrl: './join-page.html',
  styleUrl: '../narrow-page.css',
})
export class JoinPage {
  readonly code = input<string>();

  protected readonly m = messages;
  protected readonly p = pupil;
  protected readonly f = friendsMessages;
  protected readonly rooms = rooms;
  protected readonly join = join;
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);
  private readonly tokens = inject(PupilTokens);
  private readonly isSignedIn = toSignal(this.tokens.pupil.value$);
  private readonly isTablet = toSignal(this.tokens.tablet.value$);
  private readonly needsTap = computed(() => Boolean(this.isTablet() && !this.isSignedIn()));

  protected readonly state = toSignal(
    toObservable(computed(() => (this.needsTap() ? '' : codeIn(this.code() ?? '')))).pipe(
      switchMap((code) => (code ? this.open(code) : of(undefined))),
    ),
  );
  /** The name that was last sent, which a claim is for. */
  protected readonly name = signal('');

  constructor() {
    const { router } = this;
    // A code that was just opened is played after the tap. The last child's game is not.
    const isNew = this.needsTap() && router.currentNavigation()?.trigger !== 'popstate';
    effect(() => {
      const { activity = 'play', code } = this.state()?.game ?? {};
      if (activity !== 'play' && this.isSignedIn())
        untracked(() => router.navigate(pathOf({ activity, code: code! }), { replaceUrl: true }));
    });
    effect(() => {
      if (!this.needsTap()) return;
      const queryParams = isNew ? { game: this.code() } : {};
      untracked(() => router.navigate(['/tablet'], { queryParams, replaceUrl: true }));
    });
  }

  private open(code: string) {
    const client = runInInjectionContext(this.injector, () => new SeatClient(code));
    // A rematch brings the name along.
    const { name } = (this.router.lastSuccessfulNavigation()?.extras.info ?? {}) as {
      name?: string;
    };
    if (name) void client.joinAsGuest({ name });
    return client.state$.pipe(
      map((state) => ({ ...state, client })),
      finalize(() => client.close()),
    );
  }
}
