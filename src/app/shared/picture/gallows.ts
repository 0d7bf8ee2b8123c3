import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { Drawing } from './drawing';

const STROKES = [
  { part: 'frame', path: 'M50 184V18' },
  { part: 'frame', path: 'M50 18h82M50 50l32-32' },
  { part: 'rope', path: 'M132 18v26' },
  { part: 'head', path: 'M132 44a19 19 0 1 0 .01 0' },
  { part: 'body', path: 'M132 82v46' },
  { part: 'body', path: 'M132 92q-14 8-22 26' },
  { part: 'body', path: 'M132 92q14 8 22 26' },
  { part: 'body', path: 'M132 128l-16 34h-7' },
  { part: 'body', path: 'M132 128l16 34h7' },
];
const HEAD = STROKES.findIndex(({ part }) => part === 'head');

@Component({
  selector: 'app-gallows',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <svg display="block" viewBox="0 0 200 200" aria-hidden="true">
      <path class="sketch" [attr.d]="won() ? '' : sketch" />
      @for (stroke of strokes; track $index) {
        <path
          pathLength="1"
          class="stroke"
          [class]="stroke.part"
          [attr.d]="stroke.path"
          [style.--drawn]="shareOf($index)"
        />
      }
      @if (won()) {
        <g class="free">
          <path d="M100 104v44l-15 35h-8m23-35l15 35h8M100 116q-22-4-32-28M100 116q22-4 32-28" />
          <circle cx="100" cy="83" r="21" />
          <g class="face" transform="translate(100 90)">
            <path d="M-6-11v2M6-11v2" />
            <path [attr.d]="mouth()" />
          </g>
        </g>
      } @else if (shareOf(head) === 1) {
        <g class="face" transform="translate(132 70)">
          <path d="M-6-11v2M6-11v2" />
          <path [attr.d]="mouth()" />
        </g>
      }
      <path class="ground" d="M16 185h168M26 185l-3-9M31 185l2-11M168 185l-3-10M173 185l3-7" />
    </svg>
  `,
  styles: `
    .sketch {
      stroke: var(--muted);
      stroke-width: 2;
      stroke-dasharray: 0 7;
      opacity: 0.7;
    }
    .stroke {
      stroke-width: 5;
      stroke-dasharray: 1 2;
      stroke-dashoffset: calc(1 - var(--drawn));
      opacity: calc(var(--drawn) * 100);
      transition: stroke-dashoffset 0.35s ease-out;
    }
    .frame {
      stroke: #b5763c;
      stroke-width: 8;
    }
    .rope {
      stroke: var(--muted);
      stroke-width: 4;
    }
    .head {
      fill: var(--card);
      fill-opacity: var(--drawn);
    }
    .face {
      stroke-width: 3;
    }
    .free {
      stroke-width: 5;
      animation: jump 0.5s 3 ease-in-out;
    }
    circle {
      fill: var(--sun);
    }
    .free .face {
      stroke: var(--on-sun);
    }
    @keyframes jump {
      50% {
        translate: 0 -16px;
      }
    }
    .ground {
      stroke: var(--green);
    }
  `,
})
export class Gallows extends Drawing {
  protected readonly strokes = STROKES;
  protected readonly head = HEAD;
  protected readonly sketch = STROKES.map(({ path }) => path).join('');

  /** Whole strokes while there are enough to go round, and parts of strokes with more lives. */
  private readonly drawn = computed(() => {
    const exact = this.won() ? 0 : (this.mistakes() * STROKES.length) / this.lives();
    return this.lives() <= STROKES.length ? Math.ceil(exact) : exact;
  });

  protected shareOf(stroke: number): number {
    return Math.min(1, Math.max(0, this.drawn() - stroke));
  }
}
