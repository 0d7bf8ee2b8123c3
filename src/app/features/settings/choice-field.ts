import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';

let groups = 0;

/** One setting, as radio buttons. */
@Component({
  selector: 'app-choice-field',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <fieldset class="row">
      <legend>{{ legend() | say }}</legend>
      @for (choice of choices(); track choice) {
        <label class="check">
          <input
            type="radio"
            [name]="group"
            [checked]="choice === value()"
            (change)="chosen.emit(choice)"
          />
          {{ labels()[choice] | say }}
        </label>
      }
    </fieldset>
  `,
})
export class ChoiceField<Value extends string> {
  readonly legend = input.required<Text>();
  readonly labels = input.required<Record<Value, Text>>();
  readonly value = input.required<Value>();
  readonly chosen = output<Value>();

  protected readonly group = `choice-${groups++}`;
  protected readonly choices = computed(() => Object.keys(this.labels()) as Value[]);
}
