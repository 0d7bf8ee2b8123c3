// The coach in the page: a suggestion during a round, and a verdict and review after it.
import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { LocalSession } from '../../core/session/local-session';
import { viewOf } from '../../core/session/session-signals';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';
import { Review } from './review';
import { Suggestion } from './suggestion';

@Component({
  selector: 'app-coach-panel',
  imports: [Review, SayPipe, Suggestion],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    <h2>{{ m.title | say }}</h2>
    @if (view(); as view) {
      @if (view.wholeOnly) {
        <p>{{ m.noLetters | say }}</p>
      } @else if (view.state === 'playing') {
        <app-suggestion [session]="session()" />
        <p class="muted">{{ m.reviewLater | say }}</p>
      } @else if (view.turns.length > 0) {
        <app-review [session]="session()" />
      } @else {
        <p>{{ m.nothingToReview | say }}</p>
      }
      @if (session().variant.respond) {
        <p class="notice">{{ m.shiftingWord | say }}</p>
      }
    }
  `,
})
export class CoachPanel {
  readonly session = input.required<LocalSession>();

  protected readonly m = messages;
  protected readonly view = viewOf(this.session);
}
