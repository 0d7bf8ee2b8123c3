import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { LocalSession } from '../../core/session/local-session';
import { SayPipe } from '../../core/languages/say-pipe';
import { Figures } from './figures';
import { messages } from './messages';
import { ReviewChart } from './review-chart';
import { ReviewTable } from './review-table';
import { reviewOf } from './reviews';
import { accountOf } from './summary';

/** A finished round: the verdict, then each guess, and the figures for those who ask. */
@Component({
  selector: 'app-review',
  imports: [ReviewChart, ReviewTable, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  templateUrl: './review.html',
  styles: 'details > div { margin-top: 0.5rem } .muted { font-size: 0.875rem }',
})
export class Review {
  readonly session = input.required<LocalSession>();

  protected readonly m = messages;
  protected readonly figures = inject(Figures);
  protected readonly review = reviewOf(this.session);
  protected readonly moves = computed(() => this.review()?.moves ?? []);
  protected readonly account = computed(() => accountOf(this.moves()));
  protected readonly hasSpoilers = computed(() => this.moves().some(({ best }) => best === null));
  protected readonly isProven = computed(() => this.moves().every(({ proven }) => proven));

  protected reveal(heading: HTMLElement): void {
    heading.focus();
    void this.session().play({ kind: 'reveal' });
  }
}
