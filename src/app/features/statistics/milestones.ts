import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { RoundResult } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { formatDay } from '../../core/browser/today';
import { Wording } from '../../core/languages/wording';
import { messages, milestoneNames } from './messages';
import { milestonesOf } from './goals';

@Component({
  selector: 'app-milestones',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack' },
  template: `
    <h2>{{ m.milestones | say }}</h2>
    <ul class="columns">
      @for (milestone of milestones(); track milestone.name) {
        <li [class.reached]="milestone.reachedOn">
          <span class="medal" aria-hidden="true">★</span>
          <strong>{{ names[milestone.name] | say }}</strong>
          <span class="muted">
            @if (milestone.reachedOn; as day) {
              {{ dateOf(day) }}
            } @else {
              {{ m.progressOf({ progress: milestone.progress, goal: milestone.goal }) | say }}
            }
          </span>
        </li>
      }
    </ul>
  `,
  styles: `
    ul {
      --column: 15rem;
      row-gap: 0.6rem;
      padding: 0;
    }
    li {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      column-gap: 0.6rem;
      align-content: start;
      font-size: 0.92rem;
      line-height: 1.2;
    }
    .medal {
      display: grid;
      grid-row: span 2;
      place-content: center;
      width: 2.3rem;
      height: 2.3rem;
      border: 2px dashed var(--line);
      border-radius: 50%;
      color: transparent;
      font-size: 1.2rem;
    }
    .reached .medal {
      border: 2px solid var(--edge);
      background: var(--sun);
      color: var(--on-sun);
    }
  `,
})
export class Milestones {
  /** Oldest first. */
  readonly results = input.required<readonly RoundResult[]>();

  protected readonly m = messages;
  protected readonly names = milestoneNames;
  private readonly language = inject(Wording).language;
  protected readonly milestones = computed(() =>
    milestonesOf(this.results()).sort(
      (one, other) => Number(!one.reachedOn) - Number(!other.reachedOn),
    ),
  );

  protected dateOf(day: string): string {
    return formatDay(day, this.language(), { dateStyle: 'medium' });
  }
}
