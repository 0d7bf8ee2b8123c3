import { ChangeDetectionStrategy, Component, computed, effect, input, output } from '@angular/core';
import { FormControl, FormRecord } from '@angular/forms';
import {
  LONGEST_TEXT,
  parseOption,
  variantTexts,
  withDefaults,
  type Option,
  type Options,
  type Variant,
} from 'guess-the-word/engine';
import { CheckboxField } from '../fields/checkbox-field';
import { DateField } from '../fields/date-field';
import { FORMS } from '../fields/forms';
import { NumberField } from '../fields/number-field';
import { SelectField } from '../fields/select-field';
import { TextField } from '../fields/text-field';
import { messages } from './messages';

function controlOf(option: Option): FormControl<unknown> {
  return new FormControl<unknown>(null, ({ value }) =>
    parseOption(option, value) === undefined ? { option: true } : null,
  );
}

/** A variant's options, which are data, as controls. It passes on only valid values. */
@Component({
  selector: 'app-options-form',
  imports: [CheckboxField, DateField, FORMS, NumberField, SelectField, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { style: 'display: contents' },
  templateUrl: './options-form.html',
})
export class OptionsForm {
  readonly variant = input.required<Variant>();
  readonly values = input.required<Options>();
  /** Leaves out the options that choose among the variant's own words. */
  readonly withoutWords = input(false);
  /** The last day that a date may be. */
  readonly lastDay = input<string>();
  readonly changed = output<Options>();

  protected readonly m = messages;
  protected readonly longestText = LONGEST_TEXT;
  protected readonly texts = computed(() => variantTexts(this.variant()).options);
  protected readonly options = computed(() =>
    (this.variant().options ?? []).filter(
      ({ choosesWords }) => !(choosesWords && this.withoutWords()),
    ),
  );
  protected readonly choices = computed(() =>
    byName(this.options(), (option) =>
      (option.type === 'choice' ? option.choices : []).map(({ value }) => ({
        value,
        label: this.texts()[option.name]!.choices[value]!,
      })),
    ),
  );
  protected readonly form = computed(() => new FormRecord(byName(this.options(), controlOf)));
  private readonly current = computed(() => withDefaults(this.variant().options, this.values()));

  constructor() {
    effect(() => this.form().reset(this.current()));
  }

  protected passOn(option: Option): void {
    const control = this.form().controls[option.name]!;
    const value = parseOption(option, control.value);
    if (control.invalid || value === this.current()[option.name]) return;
    this.changed.emit({ ...this.current(), [option.name]: value! });
  }
}

function byName<Value>(options: readonly Option[], valueOf: (option: Option) => Value) {
  return Object.fromEntries(options.map((option) => [option.name, valueOf(option)]));
}
