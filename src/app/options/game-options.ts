import { Component, inject, input } from '@angular/core';
import type { LocalSession } from '../session/local-session';
import { Lazy } from '../ui/lazy';
import { VariantRegistry } from '../variants/variant-registry';

/** The options of a running game: its variant's own, and the one that every variant has. */
@Component({
  selector: 'app-game-options',
  imports: [Lazy],
  host: { class: 'row bottom' },
  template: `
    @if (!registry.hasOwnBoard(session().variant)) {
      <app-lazy [load]="loadForm" [inputs]="{ session: session() }" />
    }
    <label class="check">
      <input
        #box
        type="checkbox"
        [checked]="session().choices().settings.strictAccents"
        (change)="setStrictAccents(box.checked)"
      />
      Strict accents (é is not e)
    </label>
  `,
})
export class GameOptions {
  readonly session = input.required<LocalSession>();

  protected readonly registry = inject(VariantRegistry);
  protected readonly loadForm = () => import('./options-form').then((file) => file.OptionsForm);

  protected setStrictAccents(strictAccents: boolean): void {
    const { settings } = this.session().choices();
    void this.session().choose({ settings: { ...settings, strictAccents } });
  }
}
