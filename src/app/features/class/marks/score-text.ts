import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { AssignmentSummary, Score } from 'guess-the-word/classroom';
import { SayPipe } from '../../../core/languages/say-pipe';
import { VariantRegistry } from '../../../core/variants/variant-registry';
import { messages as common } from '../messages';
import { markbookMessages } from './messages';

export type CountsTries = (assignment: Pick<AssignmentSummary, 'settings' | 'activity'>) => boolean;

/** Where a word has several tries, "right first time" is a score of its own. */
export function injectCountsTries(): CountsTries {
  const registry = inject(VariantRegistry);
  return ({ settings, activity = 'play' }) =>
    activity === 'play' && Boolean(registry.find(settings.variant)?.marksSpelling);
}

@Component({
  selector: 'app-score-text',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let score = this.score();
    @if (score.state === 'missing') {
      <em class="muted">{{ m.missing | say }}</em>
    } @else {
      {{ c.outOf({ count: score.right, total: score.of }) | say }}
      @if (score.state === 'started') {
        <small>{{ m.started | say }}</small>
      }
      @if (hasTries()) {
        <small>{{ m.firstTime({ count: score.rightFirstTime }) | say }}</small>
      }
    }
  `,
  styles: `
    em,
    small {
      font-size: 0.875em;
      font-weight: 500;
    }
    small {
      display: block;
    }
  `,
})
export class ScoreText {
  readonly score = input.required<Score>();
  readonly assignment = input.required<Pick<AssignmentSummary, 'settings'>>();

  protected readonly m = markbookMessages;
  protected readonly c = common;
  private readonly countsTries = injectCountsTries();
  protected readonly hasTries = computed(() => this.countsTries(this.assignment()));
}
