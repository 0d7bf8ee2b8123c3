import { computed, Directive, effect, ElementRef, inject, input } from '@angular/core';
import { Wording } from '../../core/languages/wording';

/** Each step lays the stage out again, and no one reads a new number in every frame. */
const STEPS = 7;
const STEP_MS = 70;

/** Shows an amount, and counts from the old one to the new. */
@Directive({ selector: '[appCountUp]' })
export class CountUp {
  readonly appCountUp = input.required<number>();
  readonly prefix = input<string>();

  constructor() {
    const host: HTMLElement = inject(ElementRef).nativeElement;
    const { language } = inject(Wording);
    const digits = computed(() => new Intl.NumberFormat(language(), { useGrouping: false }));
    const stillness = matchMedia('(prefers-reduced-motion: reduce)');
    let shown: number | undefined;

    effect((onCleanup) => {
      const [to, prefix = '', { format }] = [this.appCountUp(), this.prefix(), digits()];
      let stepsLeft = shown === undefined || stillness.matches ? 1 : STEPS;
      const step = () => {
        const from = shown ?? to;
        shown = stepsLeft > 1 ? Math.round(from + (to - from) / stepsLeft) : to;
        host.textContent = prefix + format(shown);
        stepsLeft--;
        if (shown === to) clearInterval(timer);
      };
      const timer = setInterval(step, STEP_MS);
      step();
      onCleanup(() => clearInterval(timer));
    });
  }
}
