import {
  Directive,
  effect,
  inject,
  input,
  inputBinding,
  output,
  outputBinding,
  untracked,
  ViewContainerRef,
  type Type,
} from '@angular/core';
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

/** Shows a board that a variant brings, and passes its inputs and outputs on. */
@Directive({ selector: '[appOwnBoard]' })
export class OwnBoard extends Board {
  readonly appOwnBoard = input.required<Type<unknown>>();

  constructor() {
    super();
    const container = inject(ViewContainerRef);
    const bindings = () => [
      inputBinding('view', this.view),
      inputBinding('variant', this.variant),
      inputBinding('options', this.options),
      inputBinding('suggested', this.suggested),
      outputBinding<Move>('moved', (move) => this.moved.emit(move)),
      outputBinding('restarted', () => this.restarted.emit()),
      outputBinding<Options>('optionsChanged', (options) => this.optionsChanged.emit(options)),
    ];
    effect((onCleanup) => {
      const type = this.appOwnBoard();
      const board = untracked(() => container.createComponent(type, { bindings: bindings() }));
      onCleanup(() => board.destroy());
    });
  }
}
