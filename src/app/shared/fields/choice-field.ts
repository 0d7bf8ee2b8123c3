import { NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  contentChild,
  input,
  TemplateRef,
} from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { Field, FieldNotes, provideField } from './field';
import type { Choice } from './select-field';

/** One of a few, as radio buttons. A template in its content draws a picture of each value. */
@Component({
  selector: 'app-choice-field',
  imports: [FieldNotes, NgTemplateOutlet, SayPipe],
  providers: [provideField(() => ChoiceField)],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <fieldset
      [class]="picture() ? 'columns' : 'row'"
      [disabled]="isDisabled()"
      [attr.aria-describedby]="describedBy()"
    >
      <legend [class.visually-hidden]="hideLabel()">{{ label() | say }}</legend>
      @for (choice of choices(); track choice.value) {
        <label [class.pictured]="picture()">
          <ng-container
            *ngTemplateOutlet="picture() ?? null; context: { $implicit: choice.value }"
          />
          <span class="check">
            <input
              type="radio"
              [name]="id"
              [checked]="choice.value === current()"
              [disabled]="!!choice.disabled"
              (change)="change(choice.value)"
              (blur)="touched.emit()"
            />
            <bdi>{{ choice.label | say }}</bdi>
          </span>
        </label>
      }
    </fieldset>
    <app-field-notes />
  `,
  styles: `
    .pictured {
      display: grid;
      justify-items: center;
      padding: 0.5rem;
      border: 2px solid var(--line);
      border-radius: var(--radius);
      cursor: pointer;

      &:has(:checked) {
        border-color: var(--edge);
        background: var(--sun-soft);
      }
    }
  `,
})
export class ChoiceField<Value> extends Field<Value> {
  readonly choices = input.required<readonly Choice<Value>[]>();

  protected readonly picture = contentChild(TemplateRef);
}
