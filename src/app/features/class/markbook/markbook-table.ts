import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { firstOf, shareOf, type Markbook, type Try } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { DayPipe } from '../day-pipe';
import { messages as common } from '../messages';
import { messages as results } from '../results/messages';
import { messages } from './messages';

@Component({
  selector: 'app-markbook-table',
  imports: [DayPipe, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './markbook-table.html',
  styleUrl: '../results/grid.css',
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
    .missing {
      color: var(--muted);
      font-size: 0.875em;
      font-style: italic;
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

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly r = results;
  protected readonly rows = computed(() =>
    this.markbook().pupils.map((pupil) => ({ ...pupil, share: shareOf(firstOf(pupil.tries)) })),
  );
  protected readonly columns = computed(() =>
    this.markbook().assignments.map((assignment, at) => {
      const tries = firstOf(this.rows().map(({ tries }) => tries[at]!));
      return { ...assignment, handedIn: tries.length, share: shareOf(tries) };
    }),
  );

  /** The column says how many words there are, unless the list has changed since this try. */
  protected scoreOf({ guessed: count, words, assignment }: Try) {
    const isAsLong = words.size === assignment.entries.length;
    return isAsLong ? messages.score({ count }) : common.outOf({ count, total: words.size });
  }
}
