import { Directive, input, output } from '@angular/core';
import type { Move, Options, Variant, View } from 'guess-the-word/engine';

/** What every board extends: it takes the view and emits moves. */
@Directive()
export abstract class Board {
  readonly view = input.required<View>();
  readonly variant = input.required<Variant>();
  /** The options for the next round, or null where the player may not change them. */
  readonly options = input<Options | null>(null);
  /** The key that the coach suggests. */
  readonly suggested = input<string | null>(null);

  readonly moved = output<Move>();
  readonly restarted = output();
  readonly optionsChanged = output<Options>();
}
