import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { isDay } from 'guess-the-word/engine';
import { SelectField } from '../../../shared/fields/select-field';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassStore } from '../class-store';
import { messages as common } from '../messages';
import { messages } from './messages';

/** Two fields, for the grid around them. */
@Component({
  selector: 'app-class-and-date',
  imports: [SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-select-field
      [label]="m.group"
      [choices]="choices()"
      [value]="classId() ?? ''"
      (changed)="classChosen.emit($event || null)"
    />
    <label class="field">
      <span>{{ m.date | say }}</span>
      <input #date type="date" required [value]="day()" (change)="choose(date.value)" />
    </label>
  `,
  styles: ':host { display: contents }',
})
export class ClassAndDate {
  readonly classId = input.required<string | null>();
  readonly day = input.required<string>();
  readonly classChosen = output<string | null>();
  readonly dayChosen = output<string>();

  protected readonly m = messages;
  private readonly classes = inject(ClassStore).classes;
  protected readonly choices = computed(() => [
    { value: '', label: common.noClass },
    ...this.classes().map(({ id, name }) => ({ value: id, label: name })),
  ]);

  /** A year that is still being typed must not be written back into the field. */
  protected choose(day: string): void {
    if (isDay(day) && day >= '2000') this.dayChosen.emit(day);
  }
}
