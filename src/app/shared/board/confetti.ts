import { ChangeDetectionStrategy, Component } from '@angular/core';

const GOLDEN_ANGLE = 137.5;
const COLOURS = ['--sun', '--blue', '--red', '--green'];

@Component({
  selector: 'app-confetti',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (piece of pieces; track $index) {
      <span [style]="piece"></span>
    }
  `,
  styles: `
    :host {
      position: absolute;
      inset: 0;
      overflow: hidden;
      pointer-events: none;
    }
    span {
      position: absolute;
      top: 35%;
      left: var(--confetti-from, 50%);
      width: 0.5em;
      height: 0.8em;
      border-radius: 0.15em;
      opacity: 0;
      animation: burst 1.3s var(--confetti-delay, 0s) cubic-bezier(0.1, 0.8, 0.4, 1);
    }
    @keyframes burst {
      0%,
      60% {
        opacity: 1;
      }
      100% {
        transform: rotate(var(--angle)) translateY(var(--reach)) rotate(400deg);
        translate: 0 2em;
      }
    }
  `,
})
export class Confetti {
  protected readonly pieces = Array.from({ length: 36 }, (_, piece) => ({
    '--angle': `${piece * GOLDEN_ANGLE}deg`,
    '--reach': `${3 + (piece % 7)}em`,
    background: `var(${COLOURS[piece % COLOURS.length]})`,
  }));
}
