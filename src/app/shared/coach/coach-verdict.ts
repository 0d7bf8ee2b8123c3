import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { LocalSession } from '../../core/session/local-session';
import { SayPipe } from '../../core/languages/say-pipe';
import { CoachFace } from './coach-face';
import { messages } from './messages';
import { reviewOf } from './reviews';

/** The coach's one line on a finished round. Its height is the same before the line is there. */
@Component({
  selector: 'app-coach-verdict',
  imports: [CoachFace, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (review(); as review) {
      <div [class.absent]="!review.line">
        <app-coach-face />
        <p>{{ review.line | say }}</p>
        <button
          class="small"
          type="button"
          [class.absent]="review.moves.length === 0"
          (click)="reviewed.emit()"
        >
          {{ m.openReview | say }}
        </button>
      </div>
    }
  `,
  styles: `
    div {
      display: grid;
      grid-template-columns: 2rem minmax(0, 1fr) auto;
      gap: 0.5rem;
      align-items: center;
      min-height: 3.25rem;
      font-size: 0.9rem;
      line-height: 1.2;
      text-align: start;
    }

    .absent {
      visibility: hidden;
    }
  `,
})
export class CoachVerdict {
  readonly session = input.required<LocalSession>();
  /** The player asked for the whole review. */
  readonly reviewed = output();

  protected readonly m = messages;
  protected readonly review = reviewOf(this.session);
}
