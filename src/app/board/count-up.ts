import { Directive, effect, ElementRef, inject, input } from '@angular/core';
import { Wording } from '../ui/wording';

const COUNTING_MS = 450;

/** Shows an amount, and counts from the old one to the new. */
@Directive({ selector: '[appCountUp]' })
export class CountUp {
  readonly appCountUp = input.required<number>();
  readonly prefix = input<string>();

  constructor() {
    const host: HTMLElement = inject(ElementRef).nativeElement;
    const { language } = inject(Wording);
    let shown: number | undefined;

    effect((onCleanup) => {
      const [to, prefix = ''] = [this.appCountUp(), this.prefix()];
      const { format } = new Intl.NumberFormat(language(), { useGrouping: false });
      const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
      const [from, began] = [isStill ? to : (shown ?? to), performance.now()];
      let frame = 0;
      const step = () => {
        const share = from === to ? 1 : (performance.now() - began) / COUNTING_MS;
        shown = share < 1 ? Math.round(from + (to - from) * share) : to;
        host.textContent = prefix + format(shown);
        if (share < 1) frame = requestAnimationFrame(step);
      };
      step();
      onCleanup(() => cancelAnimationFrame(frame));
    });
  }
}
