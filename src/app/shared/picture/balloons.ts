import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { Drawing } from './drawing';

const COLOURS = ['#e5483f', '#ffc845', '#4d86f0', '#35b36f', '#a870e8', '#ff8a2b'];
const GOLDEN_ANGLE = 2.4;
const BUNCH = { x: 100, y: 52, width: 52, height: 27 };

/** One balloon a life. They carry a passenger, who floats down to a soft landing. */
@Component({
  selector: 'app-balloons',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <svg display="block" viewBox="0 0 200 200" aria-hidden="true">
      <path class="ground" d="M30 192h140" />
      <g class="flight" [style.--sunk]="progress()">
        @for (balloon of balloons(); track $index) {
          <path class="string" [class.popped]="isPopped($index)" [attr.d]="balloon.string" />
        }
        @for (balloon of balloons(); track $index) {
          <ellipse
            [class.popped]="isPopped($index)"
            [attr.cx]="balloon.x"
            [attr.cy]="balloon.y"
            [attr.rx]="balloon.size"
            [attr.ry]="balloon.size * 1.18"
            [attr.fill]="balloon.colour"
          />
        }
        <g class="passenger" transform="translate(100 143)">
          <path d="M-8 17v8h-5M8 17v8h5M17-4q10-10 0-24M-17-2l-9 7" />
          <rect x="-18" y="-18" width="36" height="36" rx="10" />
          <path class="face" d="M-6-7v2M6-7v2" />
          <path class="face" transform="translate(0 5)" [attr.d]="mouth()" />
        </g>
      </g>
    </svg>
  `,
  styles: `
    .flight {
      translate: 0 calc(var(--sunk) * 20px);
      transition: translate 0.5s;
    }
    .string {
      stroke: var(--muted);
      stroke-width: 1;
    }
    ellipse {
      stroke: #20243f;
      stroke-width: 2;
      transform-box: fill-box;
      transform-origin: center;
      transition: 0.18s ease-out;
      transition-property: scale, opacity;
    }
    .popped {
      opacity: 0;
    }
    ellipse.popped {
      scale: 1.7;
    }
    .passenger {
      stroke-width: 3;
    }
    rect {
      fill: var(--sun);
    }
    .face {
      stroke: #20243f;
    }
    .ground {
      stroke: var(--green);
    }
  `,
})
export class Balloons extends Drawing {
  /** Set like a sunflower's seeds, which spreads any number evenly. The outermost pop first. */
  protected readonly balloons = computed(() => {
    const count = this.lives();
    const size = Math.min(20, 46 / Math.sqrt(count));
    return Array.from({ length: count }, (_, balloon) => {
      const reach = Math.sqrt((count - 1 - balloon) / Math.max(1, count - 1));
      const x = BUNCH.x + Math.cos(balloon * GOLDEN_ANGLE) * reach * BUNCH.width;
      const y = BUNCH.y + Math.sin(balloon * GOLDEN_ANGLE) * reach * BUNCH.height;
      const colour = COLOURS[balloon % COLOURS.length];
      return { x, y, size, colour, string: `M${x} ${y + size}L117 115` };
    });
  });

  protected isPopped(balloon: number): boolean {
    return !this.won() && balloon < this.mistakes();
  }
}
