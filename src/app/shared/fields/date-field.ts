import { booleanAttribute, ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { Field, FieldNotes, provideField } from './field';
import { messages as m } from './messages';

/**
 * A day as `2027-01-31`, or with its time as `2027-01-31T15:30`; empty for none. On the way to the
 * 15th the browser reports the 1st, so a typed date counts only at Enter or when the field is left.
 */
@Component({
  selector: 'app-date-field',
  imports: [FieldNotes, SayPipe],
  providers: [provideField(() => DateField)],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label [for]="id" [class.visually-hidden]="hideLabel()">{{ label() | say }}</label>
    <input
      #box
      [type]="withTime() ? 'datetime-local' : 'date'"
      [id]="id"
      [disabled]="isDisabled()"
      [attr.aria-invalid]="invalid()"
      [attr.aria-describedby]="describedBy()"
      [attr.min]="min()"
      [attr.max]="max()"
      [value]="current() ?? ''"
      (keydown)="onKey($event, box)"
      (pointerdown)="isTyping = false"
      (change)="isTyping || read(box)"
      (blur)="read(box); touched.emit()"
    />
    <app-field-notes />
  `,
})
export class DateField extends Field<string> {
  readonly withTime = input(false, { transform: booleanAttribute });
  readonly min = input<string>();
  readonly max = input<string>();

  protected isTyping = false;

  protected onKey({ key }: KeyboardEvent, box: HTMLInputElement): void {
    if (key === 'Enter') this.read(box);
    else this.isTyping = true;
  }

  protected read(box: HTMLInputElement): void {
    this.isTyping = false;
    const fault = this.faultOf(box);
    if (fault) this.refuse(fault);
    else if (this.inputError() || box.value !== (this.current() ?? '')) this.change(box.value);
  }

  private faultOf({ value, validity }: HTMLInputElement): Text | null {
    // The year 27 is 2027 half typed.
    if (validity.badInput || (value && !/^[1-9]\d{3}-/.test(value))) {
      return this.withTime() ? m.unfinishedTime : m.unfinishedDate;
    }
    // What was set before stays good, though its day has passed.
    if (value === this.current()) return null;
    if (validity.rangeUnderflow) return m.tooEarly;
    return validity.rangeOverflow ? m.tooLate : null;
  }
}
