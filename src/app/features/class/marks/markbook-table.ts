import { teacherWeekMessages } from '../week/messages';
import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { shareOf, type Markbook, type Tally } from 'guess-the-word/classroom';
import { SayPipe } from '../../../core/languages/say-pipe';
import { workPath } from '../addresses';
import { DayPipe } from '../day-pipe';
import { messages as common } from '../messages';
import { markbookMessages, resultMessages } from './messages';
import { ScoreText } from './score-text';

@Component({
  selector: 'app-markbook-table',
  imports: [DayPipe, RouterLink, SayPipe, ScoreText],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './markbook-table.html',
  styleUrl: './grid.css',
  styles: `
    th,
    td {
      padding-inline: 0.35rem;
    }
    thead,
    tfoot {
      font-size: 0.85em;
    }
    thead a {
      display: inline-block;
      min-width: 1.5rem;
      max-width: 9rem;
    }
    tfoot,
    .average {
      font-weight: 800;
    }
    @media print {
      a {
        color: inherit;
        text-decoration: none;
      }
    }
  `,
})
export class MarkbookTable {
  readonly markbook = input.required<Markbook>();
  /** Of the assignments to show. A pupil's average is over all of them. */
  readonly places = input.required<readonly number[]>();

  protected readonly m = markbookMessages;
  protected readonly w = teacherWeekMessages;
  protected readonly c = common;
  protected readonly r = resultMessages;
  protected readonly workPath = workPath;
  protected readonly columns = computed(() => {
    const { assignments, averages, rows } = this.markbook();
    return this.places().map((at) => {
      const cells = rows.flatMap(({ cells }) => cells[at] ?? []);
      const count = cells.filter(({ state }) => state === 'finished').length;
      const finished = common.outOf({ count, total: cells.length });
      return { at, assignment: assignments[at]!, average: averages[at]!, finished };
    });
  });

  protected percent(tally: Tally) {
    const share = shareOf(tally);
    return share === null ? '' : markbookMessages.share({ share });
  }
}
