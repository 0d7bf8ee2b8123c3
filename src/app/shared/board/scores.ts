import {
  ChangeDetectionStrategy,
  Component,
  computed,
  Directive,
  effect,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import {
  formatScore,
  variantTexts,
  type Scoring,
  type Variant,
  type View,
} from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';

/** Each step lays the stage out again, and no one reads a new number in every frame. */
const STEPS = 7;
const STEP_MS = 70;

/** Shows an amount, and counts from the old one to the new. */
@Directive({ selector: '[appCountUp]' })
export class CountUp {
  readonly appCountUp = input.required<number>();
  readonly scoring = input.required<Scoring | undefined>();

  constructor() {
    const host: HTMLElement = inject(ElementRef).nativeElement;
    const { language } = inject(Wording);
    const stillness = matchMedia('(prefers-reduced-motion: reduce)');
    let shown: number | undefined;

    effect((onCleanup) => {
      const [to, scoring, locale] = [this.appCountUp(), this.scoring(), language()];
      let stepsLeft = shown === undefined || stillness.matches ? 1 : STEPS;
      const step = () => {
        const from = shown ?? to;
        shown = stepsLeft > 1 ? Math.round(from + (to - from) / stepsLeft) : to;
        host.textContent = formatScore(shown, scoring, locale);
        stepsLeft--;
        if (shown === to) clearInterval(timer);
      };
      const timer = setInterval(step, STEP_MS);
      step();
      onCleanup(() => clearInterval(timer));
    });
  }
}

/** The counters of a variant that keeps a score. Teams have a total each, and none together. */
@Component({
  selector: 'app-scores',
  imports: [CountUp, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let scoring = variant().scoring;
    <dl>
      <div>
        <dt>{{ label() | say }}</dt>
        <dd class="score" dir="ltr" [appCountUp]="view().score" [scoring]="scoring"></dd>
      </div>
      @if (view().match.players.length === 0) {
        <div>
          <dt>{{ m.total | say }}</dt>
          <dd
            class="total"
            dir="ltr"
            [appCountUp]="view().match.totals.score"
            [scoring]="scoring"
          ></dd>
        </div>
      }
    </dl>
  `,
  styles: `
    dl {
      display: flex;
      gap: 0.8em;
    }
    dt {
      color: var(--muted);
      font-size: 0.75em;
    }
    dd {
      font-size: 1.15em;
      font-variant-numeric: tabular-nums;
      font-weight: 900;
    }
    .score {
      min-width: 3em;
      padding: 0 0.3em;
      border-radius: 0.4em;
      background: var(--sun);
      color: var(--on-sun);
      text-align: center;
    }
  `,
})
export class Scores {
  readonly view = input.required<View>();
  readonly variant = input.required<Variant>();

  protected readonly m = messages;
  protected readonly label = computed(() => variantTexts(this.variant()).scoreLabel);
}
