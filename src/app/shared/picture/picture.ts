// The drawings that count a round's mistakes.
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import type { PictureName } from 'guess-the-word/records';
import { Wording } from '../../core/languages/wording';
import { Balloons } from './balloons';
import { Gallows } from './gallows';
import { descriptions, names } from './messages';
import { Snowman } from './snowman';

export const PICTURE_LABELS: Record<PictureName, Text> = {
  gallows: names.gallows,
  snowman: names.snowman,
  balloons: names.balloons,
};

/** Changes with each mistake and reaches its end at the last life, for any number of lives. */
@Component({
  selector: 'app-picture',
  imports: [Balloons, Gallows, Snowman],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'img', '[attr.aria-label]': 'description()', '[class]': 'reaction()' },
  template: `
    @switch (name()) {
      @case ('gallows') {
        <app-gallows [mistakes]="mistakes()" [lives]="lives()" [won]="won()" />
      }
      @case ('snowman') {
        @defer (on immediate) {
          <app-snowman [mistakes]="mistakes()" [lives]="lives()" [won]="won()" />
        }
      }
      @case ('balloons') {
        @defer (on immediate) {
          <app-balloons [mistakes]="mistakes()" [lives]="lives()" [won]="won()" />
        }
      }
    }
  `,
  styleUrl: './picture.css',
})
export class Picture {
  readonly name = input.required<PictureName>();
  readonly mistakes = input.required<number>();
  readonly lives = input.required<number>();
  readonly won = input(false);

  private readonly say = inject(Wording).say;
  protected readonly description = computed(() =>
    this.say(descriptions[this.name()]({ mistakes: this.mistakes(), lives: this.lives() })),
  );

  /** An animation plays again only under a new name, so mistakes take turns between two. */
  protected readonly reaction = computed(() => {
    if (this.won() || this.mistakes() === 0) return '';
    return this.mistakes() % 2 === 0 ? 'flinch-left' : 'flinch-right';
  });
}
