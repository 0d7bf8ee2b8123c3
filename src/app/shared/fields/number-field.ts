import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { Field, FieldNotes, provideField } from './field';
import { messages } from './messages';

/** A whole number in a range. It passes on no other. */
@Component({
  selector: 'app-number-field',
  imports: [FieldNotes, SayPipe],
  providers: [provideField(() => NumberField)],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label [for]="id" [class.visually-hidden]="hideLabel()">{{ label() | say }}</label>
    <input
      #box
      type="number"
      [id]="id"
      [disabled]="isDisabled()"
      [attr.aria-invalid]="invalid()"
      [attr.aria-describedby]="describedBy()"
      [min]="min()"
      [max]="max()"
      [value]="current()"
      (input)="read(box.valueAsNumber)"
      (blur)="touched.emit()"
    />
    <app-field-notes />
  `,
})
export class NumberField extends Field<number> {
  readonly min = input.required<number>();
  readonly max = input.required<number>();

  protected read(typed: number): void {
    const [min, max] = [this.min(), this.max()];
    if (Number.isInteger(typed) && typed >= min && typed <= max) this.change(typed);
    else this.refuse(messages.wholeNumber({ min, max }));
  }
}
