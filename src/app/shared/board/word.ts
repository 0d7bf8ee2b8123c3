import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { namesAnswer, slotsOf, wordsOf, type Slot, type View } from 'guess-the-word/engine';
import { SpokenWord } from './spoken-word';

/** The gap between words, in tiles. */
const SPACE = 0.5;
/** More wrap even at the least size, so their height cannot be known. */
const MOST_ACROSS = 24;

/** `mark` gives its tile's classes, in place of the status. */
export type MarkedSlot = Slot & { mark?: string };

/** Where the ending names the answer, the tiles show it too, with what was not found marked. */
function withNamedAnswer(view: View): View {
  const letters = view.state === 'lost' && namesAnswer(view) ? slotsOf(view.answer!) : [];
  if (letters.length !== view.slots.length) return view;
  const slots = view.slots.map((slot, at) =>
    slot.status === 'hidden' ? { text: letters[at]!, status: 'revealed' as const } : slot,
  );
  return { ...view, slots };
}

/** The answer as tiles that turn over. Lines break between its words. */
@Component({
  selector: 'app-word',
  imports: [SpokenWord],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    tabindex: '-1',
    'data-word': '',
    '[class.shrinks]': 'shrinks()',
    '[style.--lines]': 'words().length > 1 ? 2 : 1',
  },
  template: `
    <app-spoken-word class="visually-hidden" [view]="shown()" />
    <div
      class="tiles"
      aria-hidden="true"
      [class.won]="view().state === 'won'"
      [attr.lang]="view().spelling.language"
      [dir]="view().direction"
      [style.--across]="across()"
    >
      @for (word of words(); track $index) {
        <span class="word">
          @for (run of word; track $index) {
            <span class="run" [dir]="run.direction">
              @for (tile of run.tiles; track $index) {
                <span
                  class="slot"
                  [class]="marked()?.[tile.slot]?.mark ?? tile.status"
                  [class.blank]="tile.text === '_' && tile.status === 'hidden'"
                  [style.--place]="tile.slot"
                  [style.--turn]="turnOf(tile.slot)"
                  >{{ tile.text }}</span
                >
              }
            </span>
          }
        </span>
        @if (!$last) {
          &ngsp;
        }
      }
    </div>
  `,
  styleUrl: './word.css',
})
export class Word {
  readonly view = input.required<View>();
  /** What the tiles show in place of the round's slots. */
  readonly marked = input<readonly MarkedSlot[]>();

  protected readonly shown = computed(() => withNamedAnswer(this.view()));
  protected readonly words = computed(() =>
    wordsOf({ ...this.shown(), slots: this.marked() ?? this.shown().slots }),
  );

  /** How many tiles must fit on a line, for a phrase to take two lines at most. */
  protected readonly across = computed(() => {
    const widths = this.words().map((runs) => runs.flatMap(({ tiles }) => tiles).length + SPACE);
    const whole = widths.reduce((sum, width) => sum + width, 0);
    let above = 0;
    return Math.min(...widths.map((width) => Math.max((above += width), whole - above))) - SPACE;
  });
  protected readonly shrinks = computed(() => this.across() <= MOST_ACROSS);

  /** The tiles that one move filled turn one after another. */
  protected turnOf(slot: number): number {
    const turn = this.view().turns.find(({ filled }) => filled.includes(slot));
    return turn ? turn.filled.indexOf(slot) : 0;
  }
}
