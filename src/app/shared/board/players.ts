import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Scoring, View } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { CountUp } from './count-up';
import { messages } from './messages';

/** Those who take turns within a round, each with this round's score. */
@Component({
  selector: 'app-players',
  imports: [CountUp, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ul [attr.aria-label]="m.players | say">
      @for (player of view().players; track $index) {
        <li [attr.aria-current]="player.hasTurn || null">
          <bdi>{{ player.name }}</bdi>
          @if (scoring(); as scoring) {
            <strong dir="ltr" [appCountUp]="player.score" [prefix]="scoring.prefix"></strong>
          }
        </li>
      }
    </ul>
    <p class="visually-hidden" role="status">{{ turn() | say }}</p>
  `,
  styles: `
    :host {
      align-self: stretch;
      position: relative;
    }
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 7em), 1fr));
      gap: 0.15em;
      padding: 0;
      font-size: 0.9em;
    }
    li {
      display: flex;
      gap: 0.4em;
      justify-content: space-between;
      padding: 0 0.4em;
      border: 2px solid transparent;
      border-radius: 0.4em;
      white-space: nowrap;
    }
    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    [aria-current] {
      border-color: var(--edge);
      background: var(--sun);
      color: var(--on-sun);
    }
  `,
})
export class Players {
  readonly view = input.required<View>();
  readonly scoring = input.required<Scoring | undefined>();

  protected readonly m = messages;
  protected readonly turn = computed(() => {
    const { state, players, player } = this.view();
    return state === 'playing' ? messages.turnOf({ name: players[player]!.name }) : '';
  });
}
