import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ConnectionBadge } from '../connection-badge';
import { Collector } from './collector';
import { HostedGames } from './hosted-games';
import { messages } from './messages';

/** Whether results are coming in, and which homework has a pupil waiting at the door. */
@Component({
  selector: 'app-collector-status',
  imports: [ConnectionBadge, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'row no-print' },
  template: `
    <app-connection-badge [connection]="collector.connection" />
    @for (game of claimed(); track game.code) {
      <a [routerLink]="['/class/assignment', game.assignment, 'share']">
        {{ m.claims({ count: game.count }) | say }}
      </a>
    }
  `,
})
export class CollectorStatus {
  protected readonly m = messages;
  protected readonly collector = inject(Collector);
  private readonly hosted = inject(HostedGames);
  protected readonly claimed = computed(() =>
    this.hosted.all().flatMap((game) => {
      const seats = this.collector.views().get(game.code)?.seats ?? [];
      const count = seats.filter(({ claim }) => claim).length;
      return count > 0 && game.mode === 'homework' ? [{ ...game, count }] : [];
    }),
  );
}
