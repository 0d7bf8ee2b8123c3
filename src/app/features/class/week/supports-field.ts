import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { sequential, SUPPORTS, type ClassPupil, type Support } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { CheckboxField } from '../../../shared/fields/checkbox-field';
import { supportMessages } from '../../../shared/options/messages';
import { Action } from '../action';
import { ClassHomes } from '../home/class-homes';
import { teacherWeekMessages } from './messages';

/** For one pupil or a group. A tick changes only its own support, and is saved at once. */
@Component({
  selector: 'app-supports-field',
  imports: [CheckboxField, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <fieldset>
      <legend>{{ m.supports | say }}</legend>
      @for (name of names; track name) {
        <app-checkbox-field
          [label]="labels[name]"
          [value]="haveAll(name)"
          (changed)="set(name, $event)"
        />
      }
      <small class="muted">{{
        (pupils().length > 1 ? m.aboutGroupSupports : m.aboutSupports) | say
      }}</small>
      <p class="notice error" role="alert">{{ saving.problem() | say }}</p>
    </fieldset>
  `,
})
export class SupportsField {
  readonly classId = input.required<string>();
  readonly pupils = input.required<readonly ClassPupil[]>();

  protected readonly m = teacherWeekMessages;
  protected readonly names = SUPPORTS;
  protected readonly labels = supportMessages;
  protected readonly saving = new Action();
  private readonly homes = inject(ClassHomes);
  private readonly enqueue = sequential();

  protected haveAll(support: Support): boolean {
    return this.pupils().every(({ supports }) => supports?.includes(support));
  }

  protected set(support: Support, isOn: boolean): void {
    const request = {
      classId: this.classId(),
      pupilIds: this.pupils().map(({ id }) => id),
      support,
      isOn,
    };
    void this.enqueue(() => this.saving.run(() => this.homes.request('setSupport', request)));
  }
}
