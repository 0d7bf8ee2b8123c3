import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { variantTexts, type Variant, type View } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { CountUp } from './count-up';
import { messages } from './messages';

/** The counters of a variant that keeps a score. Teams have a total each, and none together. */
@Component({
  selector: 'app-scores',
  imports: [CountUp, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let prefix = variant().scoring?.prefix;
    <dl>
      <div>
        <dt>{{ label() | say }}</dt>
        <dd class="score" dir="ltr" [appCountUp]="view().score" [prefix]="prefix"></dd>
      </div>
      @if (view().match.players.length === 0) {
        <div>
          <dt>{{ m.total | say }}</dt>
          <dd
            class="total"
            dir="ltr"
            [appCountUp]="view().match.totals.score"
            [prefix]="prefix"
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
