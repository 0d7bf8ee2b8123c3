import {
  Directive,
  effect,
  inject,
  input,
  inputBinding,
  outputBinding,
  untracked,
  ViewContainerRef,
  type Type,
} from '@angular/core';
import type { Move, Options } from 'guess-the-word/engine';
import { Board } from './board';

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
