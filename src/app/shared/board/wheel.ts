import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import { variantTexts, type ActionView, type Variant, type View } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';

const RADIUS = 94;
const TURNS_A_SPIN = 3;
const COLOURS = ['#ffc845', '#9fd0f5', '#ffb3a7', '#a9e5bd'];

/** An action's faces as a wheel, which stops on the one that the engine drew. */
@Component({
  selector: 'app-wheel',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  // The stage's sentence says what was drawn.
  host: { 'aria-hidden': 'true', dir: 'ltr' },
  template: `
    <svg class="disc" viewBox="-100 -100 200 200" [style.rotate.deg]="angle()">
      @for (wedge of wedges(); track $index) {
        @let label = wedge.label | say;
        <g
          [attr.transform]="'rotate(' + wedge.angle + ')'"
          [class.odd-one]="wedge.isOddOne"
          [class.drawn]="$index === spins().face"
        >
          <path [attr.d]="outline()" [attr.fill]="wedge.colour" />
          <text transform="rotate(-90)" x="88" [attr.font-size]="label.length > 6 ? 12 : 17">
            {{ label }}
          </text>
        </g>
      }
      <circle r="13" />
    </svg>
    <svg viewBox="-100 -100 200 200"><path class="pointer" d="M-8-99h16l-8 15z" /></svg>
  `,
  styles: `
    :host {
      display: grid;
      aspect-ratio: 1;
      overflow: clip;
      stroke: #20243f;
      stroke-linejoin: round;
      stroke-width: 1.5;
    }
    svg {
      grid-area: 1 / 1;
    }
    svg + svg {
      z-index: 1;
    }
    .disc {
      transition: rotate 1.4s cubic-bezier(0.15, 0.7, 0.2, 1);
    }
    text {
      fill: #20243f;
      stroke: none;
      font-weight: 900;
      text-anchor: end;
      dominant-baseline: central;
    }
    .odd-one path {
      fill: #20243f;
    }
    .odd-one text,
    circle {
      fill: #fffdf8;
    }
    .pointer {
      fill: #e5483f;
    }
  `,
})
export class Wheel {
  readonly view = input.required<View>();
  readonly variant = input.required<Variant>();
  readonly action = input.required<ActionView>();

  private readonly faces = computed(() => this.action().faces!);
  private readonly step = computed(() => 360 / this.faces().length);

  protected readonly wedges = computed(() => {
    const labels = variantTexts(this.variant()).actions[this.action().id]!.faces;
    const hasNumbers = this.faces().some(({ value }) => typeof value === 'number');
    return this.faces().map(({ value, label }, at) => ({
      label: labels[String(value)] ?? label,
      angle: at * this.step(),
      colour: COLOURS[at % COLOURS.length],
      isOddOne: hasNumbers && typeof value !== 'number',
    }));
  });

  protected readonly outline = computed(() => {
    const half = (Math.min(179, this.step() / 2) * Math.PI) / 180;
    const [x, y] = [RADIUS * Math.sin(half), -RADIUS * Math.cos(half)];
    return `M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 ${Number(y > 0)} 1 ${x} ${y}z`;
  });

  protected readonly spins = computed(
    () => {
      const spins = this.view().turns.filter(
        ({ guess }) => guess.kind === 'action' && guess.action === this.action().id,
      );
      const face = this.faces().findIndex(({ value }) => value === spins.at(-1)?.chance);
      return { count: spins.length, face };
    },
    { equal: (one, other) => one.count === other.count && one.face === other.face },
  );

  /** It only ever turns forward, and stays where it is when a new round begins. */
  protected readonly angle = linkedSignal<{ face: number }, number>({
    source: this.spins,
    computation: ({ face }, before) => {
      const from = before?.value ?? -this.step();
      if (face < 0) return from;
      return (Math.ceil(from / 360) + TURNS_A_SPIN) * 360 - face * this.step();
    },
  });
}
