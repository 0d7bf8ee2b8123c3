import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Scoring, View } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { CountUp } from './scores';
import { messages } from './messages';

/** Those who take turns within a round, each with this round's score and their running total. */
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
            <strong dir="ltr" [appCountUp]="player.score" [scoring]="scoring"></strong>
            <span class="total">
              {{ m.total | say }} <b dir="ltr" [appCountUp]="player.total" [scoring]="scoring"></b>
            </span>
          }
        </li>
      }
    </ul>
    <p class="visually-hidden" role="status">{{ turn() | say }}</p>
  `,
  styles: `
    :host {
      position: relative;
      grid-area: players;
    }
    ul {
      display: flex;
      gap: 0.2em;
      margin-inline: -0.3em;
      padding: 0;
      font-size: 0.85em;
      line-height: 1.15;
    }
    li {
      display: flex;
      flex: 1 1 0;
      flex-wrap: wrap;
      gap: 0 0.3em;
      justify-content: space-between;
      min-width: 0;
      padding: 0 0.25em;
      overflow: hidden;
      border: 2px solid var(--line);
      border-radius: 0.5em;
      background: var(--card);
      white-space: nowrap;
    }
    bdi {
      flex: 1 1 0;
      min-width: 3.4em;
      overflow: hidden;
      font-weight: 700;
      text-align: start;
      text-overflow: ellipsis;
    }
    .total {
      display: flex;
      flex: 1 0 100%;
      flex-wrap: wrap;
      gap: 0 0.2em;
      justify-content: space-between;
      font-size: 0.85em;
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
