import {
  afterNextRender,
  DestroyRef,
  Directive,
  ElementRef,
  forwardRef,
  inject,
  Injector,
  input,
  untracked,
} from '@angular/core';
import {
  FormGroupDirective,
  NG_VALIDATORS,
  NG_VALUE_ACCESSOR,
  ReactiveFormsModule,
  type AbstractControl,
  type ControlValueAccessor,
  type ValidationErrors,
  type Validator,
  type ValidatorFn,
} from '@angular/forms';
import type { Text } from 'guess-the-word/engine';
import { Field } from './field';
import { messages as m } from './messages';

/** A validator from a function that says what is wrong with a value, if anything is. */
export function validator<Value>(faultOf: (value: Value) => Text | null | undefined): ValidatorFn {
  return ({ value }) => {
    const message = faultOf(value);
    return message ? { message } : null;
  };
}

/** `Validators.required` takes a line of spaces for an answer. */
export const notBlank: ValidatorFn = ({ value }) => (value?.trim() ? null : { required: true });

function messageOf(errors: ValidationErrors): Text {
  if (errors['message']) return errors['message'];
  if (errors['required']) return m.required;
  if (errors['maxlength']) return m.tooLong({ most: errors['maxlength'].requiredLength });
  if (errors['min']) return m.tooSmall({ least: errors['min'].min });
  if (errors['max']) return m.tooLarge({ most: errors['max'].max });
  return m.invalid;
}

/** Makes a field a form control, which shows its validator's message once left or submitted. */
@Directive({
  selector: `app-text-field[formControl], app-text-field[formControlName],
    app-number-field[formControl], app-number-field[formControlName],
    app-date-field[formControl], app-date-field[formControlName],
    app-select-field[formControl], app-select-field[formControlName],
    app-language-field[formControl], app-language-field[formControlName],
    app-choice-field[formControl], app-choice-field[formControlName],
    app-checkbox-field[formControl], app-checkbox-field[formControlName]`,
  providers: [
    { provide: NG_VALUE_ACCESSOR, useExisting: forwardRef(() => FieldAccessor), multi: true },
    { provide: NG_VALIDATORS, useExisting: forwardRef(() => FieldAccessor), multi: true },
  ],
})
export class FieldAccessor implements ControlValueAccessor, Validator {
  /** Messages by error key, in place of the common ones: `{ required: m.giveAName }`. */
  readonly errors = input<Readonly<Record<string, Text>>>({});

  private readonly field: Field<unknown> = inject(Field);
  private control?: AbstractControl;
  private onChange?: (value: unknown) => void;
  private onTouched?: () => void;
  private stopWatching?: () => void;

  constructor() {
    this.field.changed.subscribe((value) => this.onChange?.(value));
    // Tabbing through an empty form is no fault.
    this.field.touched.subscribe(() => {
      if (this.field.inputError()) this.control?.updateValueAndValidity();
      if (this.control?.dirty) this.onTouched?.();
    });
    inject(DestroyRef).onDestroy(() => this.stopWatching?.());
  }

  writeValue(value: unknown): void {
    this.field.write(value);
  }

  registerOnChange(onChange: (value: unknown) => void): void {
    this.onChange = onChange;
  }

  registerOnTouched(onTouched: () => void): void {
    this.onTouched = onTouched;
  }

  setDisabledState(isDisabled: boolean): void {
    this.field.isDisabled.set(isDisabled);
  }

  /** Angular calls this with each control that the field is bound to, so here it is first met. */
  validate(control: AbstractControl): ValidationErrors | null {
    if (control !== this.control) this.watch(control);
    const message = untracked(this.field.inputError);
    return message ? { message } : null;
  }

  private watch(control: AbstractControl): void {
    this.stopWatching?.();
    this.control = control;
    this.field.validatorMessage.set(null);
    const events = control.events.subscribe(() => this.showErrors(control));
    this.stopWatching = () => events.unsubscribe();
  }

  private showErrors({ errors, touched }: AbstractControl): void {
    if (!errors || !touched) return this.field.validatorMessage.set(null);
    const own = Object.keys(errors).map((key) => this.errors()[key]);
    this.field.validatorMessage.set(own.find(Boolean) ?? messageOf(errors));
  }
}

/** Submitting a form shows all its faults, and takes the user to the first. */

@Directive({ selector: 'form[formGroup]' })
export class ShowsFaults {
  private readonly group = inject(FormGroupDirective);
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  constructor() {
    // This comes before the page's own handler, which may empty the form for the next entry.
    this.group.ngSubmit.subscribe(() => this.showFaults());
  }

  private showFaults(): void {
    if (!this.group.form.invalid) return;
    this.group.form.markAllAsTouched();
    afterNextRender(() => this.host.querySelector<HTMLElement>('[aria-invalid]')?.focus(), {
      injector: this.injector,
    });
  }
}

/** What a component with a form imports, beside its fields. */
export const FORMS = [ReactiveFormsModule, FieldAccessor, ShowsFaults] as const;
