import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { View } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

/** A variant's rows of marked tiles. They fill the box that they are given. */
@Component({
  selector: 'app-tile-rows',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[style.--rows]': 'rows().length + open().length', '[style.--across]': 'across()' },
  template: `
    <div role="log" [attr.aria-label]="m.rows | say">
      @for (row of rows(); track $index) {
        <p>
          @for (tile of row; track $index) {
            <span [attr.data-mark]="tile.mark" [style.--turn]="$index"
              ><b [lang]="language()">{{ tile.text }}</b
              ><i class="visually-hidden">{{ m.mark({ mark: tile.mark }) | say }}</i></span
            >
          }
        </p>
      }
    </div>
    @for (row of open(); track $index) {
      <p aria-hidden="true" [class.next]="$first && isWritten()">
        @for (text of row; track $index) {
          <span>{{ text }}</span>
        }
      </p>
    }
  `,
  styleUrl: './tile-rows.css',
})
export class TileRows {
  readonly rows = input.required<View['rows']>();
  readonly language = input.required<string>();
  /** The rows that are still to be written, with the text of each tile. */
  readonly open = input<readonly (readonly string[])[]>([]);

  readonly isWritten = input(false);

  protected readonly m = messages;
  protected readonly across = computed(() =>
    Math.max(1, ...[...this.rows(), ...this.open()].map(({ length }) => length)),
  );
}
