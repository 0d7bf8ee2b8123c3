import { ChangeDetectionStrategy, Component, DOCUMENT, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import type { Duel } from 'guess-the-word/records';
import { Trash } from '../../core/storage/trash';
import { CatchesFocus } from '../../shared/ui/catches-focus';
import { CopyButton } from '../../shared/ui/copy-button';
import { SayPipe } from '../../core/languages/say-pipe';
import { challengeAddress } from './sent-link';
import { DuelStore } from './duel-store';
import { messages } from './messages';
import { Scoreboard } from './scoreboard';

/** The matches that this device has played by link, and whose turn it is in each. */
@Component({
  selector: 'app-link-matches',
  imports: [CatchesFocus, CopyButton, RouterLink, SayPipe, Scoreboard],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (matches()?.length || removed()) {
      <section class="card stack" aria-labelledby="by-link">
        <h2 id="by-link">{{ m.byLink | say }}</h2>
        @if (removed(); as id) {
          <p class="notice row spread" role="status" appCatchesFocus>
            {{ m.wasRemoved | say }}
            <button class="small" type="button" (click)="undo(id)">{{ m.undo | say }}</button>
          </p>
        }
        @for (match of matches(); track match.name) {
          @let duel = match.duel;
          <div class="row spread">
            <app-scoreboard [duel]="duel" />
            <div class="row">
              @if (duel.link?.isSent) {
                <span class="muted">{{ m.waitingFor({ name: duel.names[1] }) | say }}</span>
                <app-copy-button [label]="m.copyLink" [text]="addressOf(base, duel.link!.code)" />
              } @else {
                <a [routerLink]="['challenge', duel.link?.code]">
                  {{ (duel.secret ? m.yourGuess : m.yourWord) | say }}
                </a>
              }
              <button class="small" type="button" (click)="remove(match.name, duel)">
                {{ m.remove | say }}
              </button>
            </div>
          </div>
        }
      </section>
    }
  `,
})
export class LinkMatches {
  protected readonly m = messages;
  private readonly store = inject(DuelStore);
  private readonly trash = inject(Trash);
  protected readonly matches = toSignal(this.store.byLink$);
  protected readonly base = inject(DOCUMENT).baseURI;
  protected readonly addressOf = challengeAddress;
  /** The place in the trash of the match that was removed last. */
  protected readonly removed = signal<string | null>(null);

  protected async remove(name: string, duel: Duel): Promise<void> {
    this.removed.set((await this.store.remove(name, duel)) ?? this.removed());
  }

  protected undo(id: string): void {
    this.removed.set(null);
    void this.trash.restore(id);
  }
}
