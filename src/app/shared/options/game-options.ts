// The controls for a game's options and settings.
import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { PlayDirection, Settings, Variant, WordSet } from 'guess-the-word/engine';
import type { Choices } from '../../core/session/choices';
import { Wording } from '../../core/languages/wording';
import { CheckboxField } from '../fields/checkbox-field';
import { choicesOf, SelectField } from '../fields/select-field';
import { messages as m } from './messages';
import { OptionsForm } from './options-form';

/** The options of a running game: its variant's own, and those that every variant has. */
@Component({
  selector: 'app-game-options',
  imports: [CheckboxField, OptionsForm, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    @let settings = choices().settings;
    @if (directions(); as directions) {
      <app-select-field
        [label]="m.direction"
        [choices]="directions"
        [value]="settings.direction ?? 'forward'"
        (changed)="set({ direction: $event })"
      />
    }
    @if (languages().length > 1) {
      <app-select-field
        [label]="m.language"
        [choices]="languages()"
        [value]="choices().language"
        (changed)="chosen.emit({ language: $event })"
      />
    }
    <app-options-form
      [variant]="variant()"
      [values]="choices().options"
      [lastDay]="lastDay()"
      (changed)="chosen.emit({ options: $event })"
    />
    @if (!variant().strictAccents) {
      <app-checkbox-field
        [label]="m.strictAccents"
        [value]="settings.strictAccents"
        (changed)="set({ strictAccents: $event })"
      />
    }
    @if (variant().marksSpelling) {
      <app-checkbox-field
        [label]="m.capitalsCount"
        [value]="settings.capitalsCount"
        (changed)="set({ capitalsCount: $event })"
      />
    }
  `,
})
export class GameOptions {
  readonly variant = input.required<Variant>();
  readonly choices = input.required<Choices>();
  /** The player's list that is chosen, if one is. */
  readonly list = input<WordSet>();
  /** The last day that a date may be. */
  readonly lastDay = input<string>();
  readonly chosen = output<Partial<Choices>>();

  protected readonly m = m;
  private readonly interfaceLanguage = inject(Wording).language;
  private readonly names = computed(
    () => new Intl.DisplayNames(this.interfaceLanguage(), { type: 'language' }),
  );
  protected readonly languages = computed(() =>
    (this.variant().languages ?? []).map((value) => ({ value, label: this.names().of(value)! })),
  );

  /** Only a list whose hints are translations can be played the other way round. */
  protected readonly directions = computed(() => {
    const list = this.list();
    if (!list?.hintLanguage) return null;
    const [hints, words] = [this.names().of(list.hintLanguage)!, this.names().of(list.language)!];
    return choicesOf<PlayDirection>({
      forward: m.fromTo({ from: hints, to: words }),
      reverse: m.fromTo({ from: words, to: hints }),
      mixed: m.mixed,
    });
  });

  protected set(changes: Settings): void {
    this.chosen.emit({ settings: { ...this.choices().settings, ...changes } });
  }
}
