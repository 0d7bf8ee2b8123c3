import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';

export interface SelectChoice {
  value: string;
  label: Text;
}

@Component({
  selector: 'app-select-field',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label class="field">
      <span>{{ label() | say }}</span>
      <select #select (change)="chosen.emit(select.value)">
        @for (choice of choices(); track choice.value) {
          <option [value]="choice.value" [selected]="choice.value === value()">
            {{ choice.label | say }}
          </option>
        }
      </select>
    </label>
  `,
  styles: ':host { display: contents }',
})
export class SelectField {
  readonly label = input.required<Text>();
  readonly choices = input.required<readonly SelectChoice[]>();
  readonly value = input.required<string>();
  readonly chosen = output<string>();
}
