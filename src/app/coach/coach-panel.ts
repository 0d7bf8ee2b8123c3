import { Component, input } from '@angular/core';
import type { LocalSession } from '../session/local-session';
import { viewOf } from '../session/session-signals';
import { Review } from './review';
import { Suggestion } from './suggestion';

@Component({
  selector: 'app-coach-panel',
  imports: [Review, Suggestion],
  host: { class: 'stack' },
  template: `
    <h2>Coach</h2>
    @if (view(); as view) {
      @if (view.state === 'playing') {
        <app-suggestion [session]="session()" />
        <p class="muted">When the round is over, your guesses are reviewed here.</p>
      } @else if (view.turns.length > 0) {
        <app-review [session]="session()" [round]="view" />
      } @else {
        <p>There are no guesses to review.</p>
      }
      @if (session().variant.respond) {
        <p class="notice">
          This game chooses its word as you guess, and the chances assume a fixed one. Trust only
          100%, and read “luck” as the game’s own choice.
        </p>
      }
    }
  `,
})
export class CoachPanel {
  readonly session = input.required<LocalSession>();

  protected readonly view = viewOf(this.session);
}
