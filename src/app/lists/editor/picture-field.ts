import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { ReactiveFormsModule, type FormControl } from '@angular/forms';
import { SayPipe } from '../../ui/say-pipe';
import { messages } from './messages';

/** An entry's emoji. */
@Component({
  selector: 'app-picture-field',
  imports: [ReactiveFormsModule, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label class="field">
      <span>{{ m.picture | say }}</span>
      <input size="3" autocomplete="off" [formControl]="control()" />
    </label>
  `,
})
export class PictureField {
  readonly control = input.required<FormControl<string>>();
  readonly word = input.required<string>();
  readonly language = input.required<string>();

  protected readonly m = messages;
}
