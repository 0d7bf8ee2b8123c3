import { ChangeDetectionStrategy, Component } from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { Field, FieldNotes, provideField } from './field';

@Component({
  selector: 'app-checkbox-field',
  imports: [FieldNotes, SayPipe],
  providers: [provideField(() => CheckboxField)],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label class="check">
      <input
        #box
        type="checkbox"
        [id]="id"
        [disabled]="isDisabled()"
        [attr.aria-invalid]="invalid()"
        [attr.aria-describedby]="describedBy()"
        [checked]="current()"
        (change)="change(box.checked)"
        (blur)="touched.emit()"
      />
      <span [class.visually-hidden]="hideLabel()">{{ label() | say }}</span>
    </label>
    <app-field-notes />
  `,
})
export class CheckboxField extends Field<boolean> {}
