import { ChangeDetectionStrategy, Component, DOCUMENT, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { CopyButton } from '../../shared/ui/copy-button';
import { SayPipe } from '../../core/languages/say-pipe';
import { challengeAddress } from './challenge-address';
import { DuelStore } from './duel-store';
import { messages } from './messages';
import { Scoreboard } from './scoreboard';

/** The matches that this device has played by link, and whose turn it is in each. */
@Component({
  selector: 'app-link-matches',
  imports: [CopyButton, RouterLink, SayPipe, Scoreboard],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (matches()?.length) {
      <section class="card stack" aria-labelledby="by-link">
        <h2 id="by-link">{{ m.byLink | say }}</h2>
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
              <button class="small" type="button" (click)="store.remove(match.name, duel)">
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
  protected readonly store = inject(DuelStore);
  protected readonly matches = toSignal(this.store.byLink$);
  protected readonly base = inject(DOCUMENT).baseURI;
  protected readonly addressOf = challengeAddress;
}
