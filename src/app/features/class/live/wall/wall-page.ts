import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { joinLink } from 'guess-the-word/classroom';
import { messages as common } from '../../messages';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { CodeTiles } from '../code-tiles';
import { ConnectionBadge } from '../connection-badge';
import { messages as live } from '../messages';
import { DeleteButton } from '../teacher/delete-button';
import { HostedGames } from '../teacher/hosted-games';
import { Hosting } from '../teacher/hosting';
import { messages as host } from '../teacher/messages';
import { whileOpen } from '../while-open';
import { Controls } from './controls';
import { Lobby } from './lobby';
import { messages } from './messages';
import { OpenWord } from './open-word';
import { Podium } from './podium';
import { Standings } from './standings';
import { messages as joinMessages } from '../../../../shared/join/messages';

/** A live game on the projector. The server holds all of it, so a reload loses nothing. */
@Component({
  selector: 'app-wall-page',
  imports: [
    CodeTiles,
    ConnectionBadge,
    Controls,
    DeleteButton,
    Lobby,
    OpenWord,
    Podium,
    RouterLink,
    SayPipe,
    Standings,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './wall-page.html',
  styleUrl: './wall-page.css',
})
export class WallPage {
  readonly code = input.required<string>();

  protected readonly m = messages;
  protected readonly l = live;
  protected readonly joining = joinMessages;
  protected readonly c = common;
  protected readonly h = host;
  protected readonly server = inject(ClassServer);
  protected readonly hosted = inject(HostedGames);
  protected readonly game = computed(() => this.hosted.find(this.code()));
  protected readonly hosting = whileOpen(
    () => this.server.info() && this.game()?.code,
    () => new Hosting('project', this.game()!),
  );
  protected readonly link = computed(() => joinLink(this.server.site(), this.code()));
  /** As short as it can be typed. A browser adds `http://` itself. */
  protected readonly address = computed(() => this.server.site().replace(/^http:\/\/|\/$/g, ''));
  protected readonly deadline = computed(() => {
    const [view, seenAt = 0] = [this.hosting()?.view(), this.hosting()?.seenAt()];
    return view?.clock ? seenAt + view.clock.left : null;
  });
}
