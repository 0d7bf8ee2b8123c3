import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { LoadFailed } from '../../../../shared/ui/load-failed';
import { ClassServer } from '../../../../core/server/class-server';
import { CollectorStatus } from './collector-status';
import { HostedGames } from './hosted-games';

/** For each page that shows results. It loads the sockets only if there is something to collect. */
@Component({
  selector: 'app-collecting',
  imports: [CollectorStatus, LoadFailed],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[hidden]': '!isNeeded()' },
  template: `
    @defer (when isNeeded()) {
      <app-collector-status />
    } @error {
      <app-load-failed />
    }
  `,
})
export class Collecting {
  private readonly info = inject(ClassServer).info;
  private readonly games = inject(HostedGames).all;
  protected readonly isNeeded = computed(
    () => this.games().some(({ isMarked }) => isMarked) && Boolean(this.info()),
  );
}
