import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  output,
  untracked,
} from '@angular/core';
import type { Duel } from 'guess-the-word/records';
import { wordList } from 'guess-the-word/variants';
import { GameScreen } from '../../shared/board/game-screen';
import { LearnWordButton } from '../../shared/learn/learn-word';
import { SessionFailure } from '../../shared/board/session-failure';
import { openSession, viewOf } from '../../core/session/session-signals';
import { CatchesFocus } from '../../shared/ui/catches-focus';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';
import { Scoreboard } from './scoreboard';
import { scored, swapped } from './turns';

/** One player guesses the other's word. */
@Component({
  selector: 'app-duel-round',
  imports: [CatchesFocus, LearnWordButton, SayPipe, Scoreboard, SessionFailure, GameScreen],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'fills-screen' },
  template: `
    <div class="row spread">
      <h2 appCatchesFocus>{{ m.guesses({ name: duel().names[1] }) | say }}</h2>
      <app-scoreboard [duel]="withPoint()" />
    </div>
    @if (opening().session; as session) {
      <app-game-screen
        [session]="session"
        [nextLabel]="m.swap"
        [status]="[m.stakes({ name: duel().names[0] })]"
      >
        <ng-template #afterRound>
          @defer (when view()?.state !== 'won') {
            <app-learn-word [view]="view()!" />
          } @error {}
        </ng-template>
      </app-game-screen>
    } @else if (opening().error; as error) {
      <app-session-failure [error]="error" />
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      gap: 0.3rem;
      /* With only a least height, the game could not measure itself. */
      height: var(--screen-height);
      max-width: 110rem;
      margin-inline: auto;
    }
    h2 {
      min-width: 0;
    }
    app-game-screen {
      flex: 1;
    }
  `,
})
export class DuelRound {
  readonly duel = input.required<Duel>();
  /** The name that the round is saved under. */
  readonly slotName = input.required<string>();
  /** The duel with the point given and the players swapped. */
  readonly finished = output<Duel>();

  protected readonly m = messages;
  protected readonly opening = openSession(
    computed(() => {
      const { secret, language } = this.duel();
      if (!secret) return undefined;
      const words = { entries: [secret], language };
      const settings = { eachWordOnce: true };
      return { variant: wordList, slot: this.slotName(), words, settings, unrecorded: true };
    }),
  );
  protected readonly view = viewOf(computed(() => this.opening().session));
  protected readonly withPoint = computed(() => scored(this.duel(), this.view()?.state ?? 'idle'));

  constructor() {
    effect(() => {
      if (this.view()?.match.isOver) this.finished.emit(swapped(untracked(this.withPoint)));
    });
  }
}
