import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import { ConfirmButton } from './confirm-button';
import { HostedGames } from './hosted-games';
import type { Hosting } from './hosting';
import { messages } from './messages';

/** The key is forgotten only once the server has no such game. */
@Component({
  selector: 'app-delete-button',
  imports: [ConfirmButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<app-confirm-button
    [label]="m.delete"
    [cost]="m.deleteCost"
    (confirmed)="delete()"
  />`,
})
export class DeleteButton {
  readonly hosting = input.required<Hosting>();
  readonly code = input.required<string>();

  protected readonly m = messages;
  private readonly hosted = inject(HostedGames);
  private readonly router = inject(Router);

  protected async delete(): Promise<void> {
    const [hosting, game] = [this.hosting(), this.hosted.find(this.code())];
    if (!game || !(hosting.isGone() || (await hosting.delete()))) return;
    await this.hosted.forget(game.code);
    await this.router.navigate(['/class/assignment', game.assignment, 'share'], {
      replaceUrl: true,
    });
  }
}
