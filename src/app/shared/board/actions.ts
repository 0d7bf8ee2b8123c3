import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { variantTexts, type Move, type Variant, type View } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';

/** A button for each of a variant's actions, such as Help or Spin. */
@Component({
  selector: 'app-actions',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { style: 'display: contents' },
  template: `
    @for (action of view().actions; track action.id) {
      @let isAvailable = action.available && !isPaused();
      <button
        type="button"
        [class.primary]="isAvailable"
        [attr.aria-disabled]="!isAvailable"
        (click)="moved.emit({ kind: 'action', action: action.id })"
      >
        {{ texts()[action.id]?.label | say }}
      </button>
    }
  `,
})
export class Actions {
  readonly view = input.required<View>();
  readonly variant = input.required<Variant>();
  readonly isPaused = input(false);
  readonly moved = output<Move>();

  protected readonly texts = computed(() => variantTexts(this.variant()).actions);
}
