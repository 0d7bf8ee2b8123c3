import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { Duel } from 'guess-the-word/records';
import { map } from 'rxjs';
import { Trash } from '../../core/storage/trash';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { DuelRound } from './duel-round';
import { DuelStore, HERE } from './duel-store';
import { LinkMatches } from './link-matches';
import { messages } from './messages';
import { Scoreboard } from './scoreboard';
import { SecretForm } from './secret-form';
import { newDuel } from './turns';

@Component({
  selector: 'app-duel-page',
  imports: [DuelRound, LinkMatches, SayPipe, Scoreboard, SecretForm],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (duel(); as duel) {
      @if (duel.secret) {
        <h1 class="visually-hidden">{{ m.title | say }}</h1>
        <app-duel-round [duel]="duel" [slotName]="slot" (finished)="finish($event)" />
      } @else {
        <div class="page">
          <h1>{{ m.title | say }}</h1>
          <div class="row spread">
            <app-scoreboard [duel]="duel" />
            <button class="small" type="button" (click)="resetScore()">
              {{ m.resetScore | say }}
            </button>
          </div>
          @if (oldScore(); as id) {
            <p class="notice row spread" role="status">
              {{ m.wasReset | say }}
              <button class="small" type="button" (click)="undo(id)">{{ m.undo | say }}</button>
            </p>
          }
          <app-secret-form [duel]="duel" (started)="store.start($event)" />
          <app-link-matches />
        </div>
      }
    }
  `,
})
export class DuelPage {
  protected readonly m = messages;
  protected readonly slot = HERE;
  protected readonly store = inject(DuelStore);
  private readonly trash = inject(Trash);
  private readonly wording = inject(Wording);

  protected readonly duel = toSignal(
    this.store
      .watch(HERE)
      .pipe(map((duel) => duel ?? newDuel(this.wording.say, this.wording.language()))),
  );
  /** Its place in the trash, where Settings also finds it after a reload. */
  protected readonly oldScore = signal<string | null>(null);

  protected finish(after: Duel): void {
    this.oldScore.set(null);
    void this.store.finish(HERE, after);
  }

  protected async resetScore(): Promise<void> {
    this.oldScore.set((await this.store.resetScore()) ?? this.oldScore());
  }

  protected undo(id: string): void {
    this.oldScore.set(null);
    void this.trash.restore(id);
  }
}
