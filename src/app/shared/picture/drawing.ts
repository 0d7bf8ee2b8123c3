import { computed, Directive, input } from '@angular/core';

/** Mouths around the point 0,0, from glad to beaten. */
const MOUTHS = {
  won: 'M-7-2q7 11 14 0z',
  calm: 'M-6-1q6 6 12 0',
  worried: 'M-5 1h10',
  lost: 'M-6 3q6-6 12 0',
};

/** What the pictures share. Each is drawn in a box of 200 by 200. */
@Directive()
export abstract class Drawing {
  readonly mistakes = input.required<number>();
  readonly lives = input.required<number>();
  readonly won = input.required<boolean>();

  /** From 0 at the start to 1 at the last life. A win undoes all harm. */
  protected readonly progress = computed(() =>
    this.won() ? 0 : Math.min(1, this.mistakes() / this.lives()),
  );

  protected readonly mouth = computed(() => {
    if (this.won()) return MOUTHS.won;
    if (this.progress() === 1) return MOUTHS.lost;
    return this.progress() < 0.5 ? MOUTHS.calm : MOUTHS.worried;
  });
}
