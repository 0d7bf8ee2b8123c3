import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';

export interface Bar {
  label: Text;
  /** From 0 to 1. */
  length: number;
  figure: Text;
  isLoss?: boolean;
}

/** A bar chart that is a table, so that it reads aloud as well as it looks. */
@Component({
  selector: 'app-bars',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <table [attr.aria-label]="label() | say">
      @for (bar of bars(); track $index) {
        <tr [class.lost]="bar.isLoss">
          <th scope="row">{{ bar.label | say }}</th>
          <td>
            <span class="bar" [style.--share]="bar.length"></span>
            {{ bar.figure | say }}
          </td>
        </tr>
      }
    </table>
  `,
  styles: `
    th,
    td {
      padding: 0.1rem 0;
      border: 0;
      font-size: 0.875rem;
    }
    th {
      width: 6.5rem;
      padding-inline-end: 0.4rem;
      white-space: normal;
      color: var(--muted);
      font-weight: 600;
    }
    td {
      font-weight: 800;
    }
    .bar {
      display: inline-block;
      width: calc(var(--share) * (100% - 6.5rem));
      height: 1em;
      border: 1px solid transparent;
      border-radius: 0.3em;
      background: var(--blue);
      vertical-align: middle;
    }
    .lost .bar {
      background: var(--red);
    }
  `,
})
export class Bars {
  readonly label = input.required<Text>();
  readonly bars = input.required<readonly Bar[]>();
}
