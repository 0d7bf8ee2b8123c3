import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { firstOf, shareOf, type Markbook } from 'guess-the-word/records';
import { SayPipe } from '../../ui/say-pipe';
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
}
