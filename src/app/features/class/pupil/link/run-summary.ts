import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { Entry, Totals } from 'guess-the-word/engine';
import { CatchesFocus } from '../../../../shared/ui/catches-focus';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { messages as common } from '../../messages';
import { messages } from '../messages';

/** How a pupil did. What it is given stands beside the words. */
@Component({
  selector: 'app-run-summary',
  imports: [CatchesFocus, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './run-summary.html',
  styleUrl: './run-summary.css',
  host: { class: 'stack' },
})
export class RunSummary {
  readonly language = input.required<string>();
  readonly guessed = input.required<readonly Entry[]>();
  readonly missed = input.required<readonly Entry[]>();
  readonly attempt = input.required<number>();
  /** Of the practice that has just ended. */
  readonly practised = input<Totals>();
  readonly practise = output();

  protected readonly m = messages;
  protected readonly c = common;
}
