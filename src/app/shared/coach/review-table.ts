import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { Figures } from './figures';
import { messages, verdictNames } from './messages';
import type { ReviewedMove } from './review-moves';

@Component({
  selector: 'app-review-table',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './review-table.html',
  styleUrl: './review-table.css',
})
export class ReviewTable {
  readonly moves = input.required<readonly ReviewedMove[]>();
  /** Shows each guess's skill and luck, in place of its odds and the best letter. */
  readonly inPoints = input(false);

  protected readonly m = messages;
  protected readonly verdictNames = verdictNames;
  protected readonly figures = inject(Figures);
}
