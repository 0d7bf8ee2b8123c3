import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import type { PupilView } from 'guess-the-word/classroom';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { PupilTokens } from '../../../../core/server/pupil-tokens';
import type { Session } from '../../../../core/session/session';
import { GameScreen } from '../../../../shared/board/game-screen';
import { RulesPanel } from '../../../../shared/board/rules-panel';
import { messages as join } from '../../../../shared/join/messages';
import { LearnWordButton } from '../../../../shared/learn/learn-word';
import { CatchesFocus } from '../../../../shared/ui/catches-focus';
import { DayPipe } from '../../day-pipe';
import { messages as common } from '../../messages';
import { FriendsPanel } from '../../friends/friends-panel';
import { AboutPoints } from '../../room/about-points';
import { characterOf } from '../../room/characters';
import { CodeTiles } from '../../room/code-tiles';
import { ConnectionBadge } from '../../room/connection-badge';
import { messages as live } from '../../room/messages';
import { mascotOf, teamName } from '../../room/teams';
import { messages as pupil } from '../messages';
import { messages } from './messages';
import type { SeatClient } from './seat-client';
import { SeatSummary } from './seat-summary';

/** All that a pupil sees once the server knows them. */
@Component({
  selector: 'app-seat-screen',
  imports: [
    AboutPoints,
    CatchesFocus,
    CodeTiles,
    ConnectionBadge,
    FriendsPanel,
    GameScreen,
    LearnWordButton,
    RouterLink,
    RulesPanel,
    SayPipe,
    SeatSummary,
  ],
  providers: [DayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'fills-screen', '[class.playing]': 'screen() === "board"' },
  templateUrl: './seat-screen.html',
  styleUrl: './seat-screen.css',
})
export class SeatScreen {
  readonly client = input.required<SeatClient>();
  readonly view = input.required<PupilView>();
  readonly session = input.required<Session>();
  readonly token = input.required<string>();

  protected readonly m = messages;
  protected readonly l = live;
  protected readonly c = common;
  protected readonly p = pupil;
  protected readonly join = join;
  protected readonly characterOf = characterOf;
  protected readonly mascotOf = mascotOf;
  protected readonly teamName = teamName;
  private readonly day = inject(DayPipe);
  private readonly tokens = inject(PupilTokens);
  protected readonly isSignedIn = toSignal(this.tokens.pupil.value$);
  protected readonly isTablet = toSignal(this.tokens.tablet.value$);

  protected readonly isLive = computed(() => this.view().mode === 'live');
  /** On a pupil's own phone, a slip of the finger would cost them their sign-in. */
  protected readonly canLeave = computed(() =>
    this.view().isGuest ? !this.isLive() : Boolean(this.isTablet()),
  );
  protected readonly screen = computed(() => {
    const { status, phase, isDone, board } = this.view();
    if (status !== 'seated') return status;
    if (phase === 'ended' || isDone) return 'summary';
    return board ? 'board' : 'lobby';
  });
  protected readonly status = computed(() => {
    const { word: place, wordCount: total, board, closesAt, attempt: number } = this.view();
    return [
      common.wordPlace({ place, total }),
      ...(number > 1 ? [common.tryNumber({ number })] : []),
      ...(board?.texts.status ?? []),
      ...(closesAt ? [live.closes({ time: this.day.transform(closesAt, 'time') })] : []),
    ];
  });
}
