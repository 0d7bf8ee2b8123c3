// A room: the wall that the class watches, and the teacher's controls and list of seats.
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import { codeIn, joinLink } from 'guess-the-word/classroom';
import { startWith, switchMap } from 'rxjs';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassServer } from '../../../core/server/class-server';
import { messages as joinMessages } from '../../../shared/join/messages';
import { messages as common } from '../messages';
import { CodeTiles } from './code-tiles';
import { ConnectionBadge } from './connection-badge';
import { Controls } from './controls';
import { Leaderboard } from './leaderboard';
import { Lobby } from './lobby';
import { messages, wallMessages } from './messages';
import { OpenWord } from './open-word';
import { Podium } from './podium';
import { RoomClient } from './room-client';

/** A live game on the projector. The server holds all of it, so a reload loses nothing. */
@Component({
  selector: 'app-wall-page',
  imports: [
    CodeTiles,
    ConnectionBadge,
    Controls,
    Leaderboard,
    Lobby,
    OpenWord,
    Podium,
    RouterLink,
    SayPipe,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './wall-page.html',
  styleUrl: './wall-page.css',
})
export class WallPage {
  readonly code = input.required({ transform: codeIn });

  protected readonly m = wallMessages;
  protected readonly l = messages;
  protected readonly joining = joinMessages;
  protected readonly c = common;
  protected readonly server = inject(ClassServer);
  protected readonly router = inject(Router);
  private readonly client = inject(RoomClient);

  protected readonly reply = toSignal(
    toObservable(this.code).pipe(
      switchMap((code) => this.client.watchWall(code).pipe(startWith(undefined))),
    ),
  );
  protected readonly link = computed(() => joinLink(this.server.site(), this.code()));
  /** As short as it can be typed. A browser adds `http://` itself. */
  protected readonly address = computed(() => this.server.site().replace(/^http:\/\/|\/$/g, ''));
  /** By this device's clock, as of the view's arrival. */
  protected readonly deadline = computed(() => {
    const reply = this.reply();
    return reply?.ok && reply.view.clock ? Date.now() + reply.view.clock.left : null;
  });
}
