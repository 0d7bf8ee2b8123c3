import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

/** The player's word. While a letter is asked for, each empty place can be marked with it. */
@Component({
  selector: 'app-stump-tiles',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[style.--columns]': 'columns()' },
  template: `
    <div role="group" dir="ltr" [attr.aria-label]="m.yourWord | say">
      @for (letter of letters(); track $index) {
        @let place = $index + 1;
        @let isMarked = marked().includes($index);
        <button
          type="button"
          [class.found]="letter"
          [attr.aria-label]="
            (letter ? m.filledPlace({ place, letter }) : m.emptyPlace({ place })) | say
          "
          [attr.aria-pressed]="letter ? null : isMarked"
          [attr.aria-disabled]="!!letter || !asked() || null"
          (click)="toggle($index)"
        >
          @if (letter || isMarked) {
            {{ letter ?? asked() }}
          } @else {
            <small>{{ place }}</small>
          }
        </button>
      }
    </div>
  `,
  styleUrl: './stump-tiles.css',
})
export class StumpTiles {
  /** Labels, and null where a place is empty. */
  readonly letters = input.required<readonly (string | null)[]>();
  readonly asked = input<string>();
  readonly marked = model.required<readonly number[]>();

  protected readonly m = messages;

  /** A long word takes rows of even length, so that a finger can still hit a tile. */
  protected columns(): number {
    const { length } = this.letters();
    return Math.ceil(length / Math.ceil(length / 9));
  }

  protected toggle(place: number): void {
    if (this.letters()[place] || !this.asked()) return;
    this.marked.update((marked) =>
      marked.includes(place) ? marked.filter((other) => other !== place) : [...marked, place],
    );
  }
}
