import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

/** More would not fit on a phone's line, and the sentence says it all the same. */
const MOST_HEARTS = 10;
const SHAPES = {
  heart: 'M12 20C5 15 2 11.5 2 7.5a5.3 5.3 0 0 1 10-2.3 5.3 5.3 0 0 1 10 2.3c0 4-3 7.5-10 12.5z',
  pencil: 'M3 20l1.5-6L16.5 2 21 6.5l-12 12z',
};

@Component({
  selector: 'app-lives',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'lives', '[class.last]': 'isLast()', '[class.tries]': 'areTries()' },
  template: `
    <span class="hearts" aria-hidden="true">
      @for (isLeft of hearts(); track $index) {
        <svg viewBox="0 0 24 22" [class.left]="isLeft">
          <path [attr.d]="areTries() ? shapes.pencil : shapes.heart" />
        </svg>
      }
    </span>
    <span class="count">{{ count() | say }}</span>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      justify-items: inherit;
      max-width: 100%;
    }
    .hearts {
      display: flex;
      gap: 0.1em;
      max-width: 100%;
    }
    svg {
      width: 1.35em;
      min-width: 0;
      fill: none;
      stroke: var(--muted);
      stroke-width: 2;
      scale: 0.7;
    }
    .left {
      fill: var(--red);
      stroke: var(--red);
      scale: 1;
    }
    :host(.tries) .left {
      fill: var(--sun);
      stroke: var(--edge);
      stroke-linejoin: round;
    }
    .count {
      font-size: 0.85em;
      font-weight: 800;
    }
    :host(.last) .left {
      animation: beat 0.8s 6;
    }
    :host(.last) .count {
      color: var(--red);
    }
    @keyframes beat {
      20% {
        scale: 1.45;
      }
    }
  `,
})
export class Lives {
  readonly left = input.required<number>();
  readonly lives = input.required<number>();
  readonly areTries = input(false);

  protected readonly shapes = SHAPES;
  protected readonly count = computed(() => {
    const [left, lives] = [this.left(), this.lives()];
    return this.areTries()
      ? messages.tries({ left, tries: lives })
      : messages.lives({ left, lives });
  });
  protected readonly isLast = computed(() => this.left() === 1 && this.lives() > 1);
  protected readonly hearts = computed(() => {
    const length = Math.max(this.lives(), this.left());
    return length > MOST_HEARTS ? [] : Array.from({ length }, (_, heart) => heart < this.left());
  });
}
