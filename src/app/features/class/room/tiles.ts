import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { wordsOf, type RoundView } from 'guess-the-word/engine';
import { messages as board } from '../../../shared/board/messages';
import { Wording } from '../../../core/languages/wording';

export type Shape = Pick<RoundView, 'slots' | 'direction' | 'answer'>;

/** The board's tiles, for a word that belongs to no one's round. */
@Component({
  selector: 'app-tiles',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'img', '[attr.aria-label]': 'spoken()' },
  template: `
    <div class="tiles" [lang]="language()" [dir]="shape().direction" [style.--across]="across()">
      @for (word of words(); track $index) {
        <span class="word">
          @for (run of word; track $index) {
            <span class="run" [dir]="run.direction">
              @for (tile of run.tiles; track $index) {
                <span class="slot" [class]="tile.status" [style.--turn]="tile.slot">{{
                  tile.status === 'hidden' ? '' : tile.text
                }}</span>
              }
            </span>
          }
        </span>
      }
    </div>
  `,
  styleUrl: '../../../shared/board/word.css',
  styles: `
    .slot.hidden {
      background: var(--blue-soft);
    }
  `,
})
export class Tiles {
  readonly shape = input.required<Shape>();
  readonly language = input.required<string>();

  private readonly say = inject(Wording).say;
  protected readonly words = computed(() => wordsOf(this.shape()));
  /** A wall is wide and low, so a title keeps to one line. */
  protected readonly across = computed(() => this.shape().slots.length);
  protected readonly spoken = computed(() => {
    const { answer, slots } = this.shape();
    const said = slots.map(({ text, status }) => (status === 'hidden' ? board.blank : text));
    return answer ?? said.map(this.say).join(', ');
  });
}
