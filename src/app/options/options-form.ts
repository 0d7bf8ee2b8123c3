import { Component, computed, effect, input } from '@angular/core';
import { FormControl, FormRecord, ReactiveFormsModule } from '@angular/forms';
import { parseOption, type Option, type Options } from 'guess-the-word/engine';
import type { LocalSession } from '../session/local-session';

/** A variant's options, which are data, as a reactive form. */
@Component({
  selector: 'app-options-form',
  imports: [ReactiveFormsModule],
  templateUrl: './options-form.html',
  styles: `
    :host,
    form {
      display: contents;
    }
  `,
})
export class OptionsForm {
  readonly session = input.required<LocalSession>();

  protected readonly options = computed(() => this.session().variant.options ?? []);
  protected readonly form = computed(() => {
    const controls = this.options().map((option) => [option.name, controlFor(option)] as const);
    return new FormRecord(Object.fromEntries(controls));
  });

  constructor() {
    effect(() => this.form().patchValue(this.session().choices().options, { emitEvent: false }));
    effect((onCleanup) => {
      const form = this.form();
      const changes = form.valueChanges.subscribe(() => {
        if (form.valid) void this.session().choose({ options: form.getRawValue() });
      });
      onCleanup(() => changes.unsubscribe());
    });
  }
}

function controlFor(option: Option) {
  return new FormControl<Options[string]>('', {
    nonNullable: true,
    validators: ({ value }) => (parseOption(option, value) === undefined ? { option: true } : null),
  });
}
