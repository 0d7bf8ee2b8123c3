import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { Figures } from './figures';
import { messages } from './messages';
import type { ReviewedMove } from './review-moves';

const PLOT = { left: 36, right: 314, top: 8, bottom: 128 };
const WIDEST_BAR = 12;

const yOf = (chance: number) => PLOT.bottom - chance * (PLOT.bottom - PLOT.top);
const span = (from: number, to: number) => ({
  y: yOf(Math.max(from, to)),
  height: Math.abs(yOf(from) - yOf(to)),
});

/** The winning chance as a waterfall: at each guess a solid bar for skill, then a hatched one for luck. */
@Component({
  selector: 'app-review-chart',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './review-chart.html',
  styleUrl: './review-chart.css',
})
export class ReviewChart {
  readonly moves = input.required<readonly ReviewedMove[]>();

  protected readonly m = messages;
  protected readonly figures = inject(Figures);
  protected readonly plot = PLOT;
  protected readonly levels = [0, 0.5, 1].map((chance) => ({ y: yOf(chance), chance }));

  protected readonly columns = computed(() => {
    const pitch = (PLOT.right - PLOT.left) / this.moves().length;
    const width = Math.min(pitch * 0.36, WIDEST_BAR);
    return this.moves().map(({ guess, label, before, skill, after }, at) => {
      const x = PLOT.left + pitch * (at + 0.5);
      return {
        x,
        width,
        label: guess.kind === 'letter' ? label : '…',
        isGain: skill > 0,
        skill: span(before, before + skill),
        luck: span(before + skill, after),
        steps: `H${x - width}V${yOf(before + skill)}H${x + width}V${yOf(after)}`,
      };
    });
  });

  protected readonly line = computed(() => {
    const steps = this.columns().map((column) => column.steps);
    return `M${PLOT.left} ${yOf(this.moves()[0]!.before)}${steps.join('')}H${PLOT.right}`;
  });
}
