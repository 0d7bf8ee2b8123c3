// One field of each kind. A field works alone, or as a form control: see forms.ts.
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  Directive,
  ElementRef,
  forwardRef,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  booleanAttribute,
  type Type,
} from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';

let count = 0;

/** It does not import `@angular/forms`, which the header and the board must start without. */
@Directive({ host: { class: 'field' } })
export abstract class Field<Value> {
  readonly label = input<Text>('');
  /** Leaves the label to screen readers. */
  readonly hideLabel = input(false, { transform: booleanAttribute });
  readonly help = input<Text | null>();
  /** For a field outside a form. */
  readonly value = input<Value | null>();
  /** A message to show whatever the validators say, such as a server's refusal. */
  readonly error = input<Text | null>();
  /** Only for what the user changes. */
  readonly changed = output<Value>();
  /** The user is done with the field, so its faults may be shown. */
  readonly touched = output();

  readonly current = linkedSignal(this.value);
  readonly isDisabled = signal(false);
  readonly validatorMessage = signal<Text | null>(null);
  /** Why what is typed is no value at all, as half a date is not. */
  readonly inputError = signal<Text | null>(null);

  readonly id = `field-${count++}`;
  readonly message = computed(() => this.inputError() ?? this.error() ?? this.validatorMessage());
  protected readonly invalid = computed(() => (this.message() ? true : null));
  protected readonly describedBy = computed(() =>
    this.message() || this.help() ? `${this.id}-notes` : null,
  );
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;

  focus(): void {
    this.host.querySelector<HTMLElement>('input, select, textarea')?.focus();
  }

  /** Shows a value that the program has set. */
  write(value: Value): void {
    this.current.set(value);
    this.inputError.set(null);
  }

  protected change(value: Value): void {
    this.write(value);
    this.changed.emit(value);
  }

  protected refuse(reason: Text): void {
    this.inputError.set(reason);
    this.touched.emit();
  }
}

export const provideField = (field: () => Type<unknown>) => ({
  provide: Field,
  useExisting: forwardRef(field),
});

/** What stands under a field: its help, and what is wrong with it. */
@Component({
  selector: 'app-field-notes',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[id]': 'field.id + "-notes"', '[hidden]': '!field.help() && !field.message()' },
  template: `
    @if (field.message(); as message) {
      <p class="field-error" role="alert">{{ message | say }}</p>
    }
    @if (field.help(); as help) {
      <p class="muted">{{ help | say }}</p>
    }
  `,
})
export class FieldNotes {
  protected readonly field = inject(Field);
}
