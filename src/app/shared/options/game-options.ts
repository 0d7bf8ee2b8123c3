import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { Variant } from 'guess-the-word/engine';
import type { Choices } from '../../core/session/choices';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';
import { OptionsForm } from './options-form';

/** The options of a running game: its variant's own, and those that every variant has. */
@Component({
  selector: 'app-game-options',
  imports: [OptionsForm, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    @if (languages().length > 1) {
      <label class="field">
        <span>{{ m.language | say }}</span>
        <select #select (change)="chosen.emit({ language: select.value })">
          @for (language of languages(); track language.code) {
            <option [value]="language.code" [selected]="language.code === choices().language">
              {{ language.name }}
            </option>
          }
        </select>
      </label>
    }
    <app-options-form
      [variant]="variant()"
      [values]="choices().options"
      [lastDay]="lastDay()"
      (changed)="chosen.emit({ options: $event })"
    />
    <label class="check">
      <input
        #box
        type="checkbox"
        [checked]="choices().settings.strictAccents"
        (change)="chosen.emit({ settings: { ...choices().settings, strictAccents: box.checked } })"
      />
      {{ m.strictAccents | say }}
    </label>
  `,
})
export class GameOptions {
  readonly variant = input.required<Variant>();
  readonly choices = input.required<Choices>();
  /** The last day that a date may be. */
  readonly lastDay = input<string>();
  readonly chosen = output<Partial<Choices>>();

  protected readonly m = messages;
  private readonly interfaceLanguage = inject(Wording).language;
  protected readonly languages = computed(() => {
    const names = new Intl.DisplayNames(this.interfaceLanguage(), { type: 'language' });
    return (this.variant().languages ?? []).map((code) => ({ code, name: names.of(code) }));
  });
}
