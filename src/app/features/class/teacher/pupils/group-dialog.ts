import { SupportsField } from '../../week/supports-field';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  viewChild,
  type OnInit,
} from '@angular/core';
import { FormControl, FormGroup, FormRecord } from '@angular/forms';
import { isPresent, problem, withNumberedNames } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { MAX_NAME_LENGTH, type Group, type SchoolClass } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { CheckboxField } from '../../../../shared/fields/checkbox-field';
import { FORMS, notBlank } from '../../../../shared/fields/forms';
import { TextField } from '../../../../shared/fields/text-field';
import { Dialog } from '../../../../shared/ui/dialog';
import { Action } from '../../action';
import { ClassHomes } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { messages } from './messages';
import { detailsOf } from './register-rows';

/** A group's name and who is in it. A pupil is in one group at most. */
@Component({
  selector: 'app-group-dialog',
  imports: [SupportsField, CheckboxField, Dialog, FORMS, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-dialog startsOpen [heading]="group()?.name ?? m.addGroup" (closed)="closed.emit()">
      <form class="stack" novalidate [formGroup]="form" (ngSubmit)="save()">
        <app-text-field formControlName="name" [label]="m.groupName" [maxLength]="longestName" />
        <fieldset class="columns" formGroupName="members">
          <legend>{{ m.members | say }}</legend>
          @for (row of rows; track row.id) {
            <app-checkbox-field [formControlName]="row.id" [label]="row.label" />
          }
        </fieldset>
        <p class="notice error" role="alert">{{ saving.problem() | say }}</p>
        <p>
          <button class="primary">{{ c.save | say }}</button>
        </p>
      </form>
      @if (hasServer() && supported().length > 0) {
        <app-supports-field [classId]="schoolClass().id" [pupils]="supported()" />
      }
    </app-dialog>
  `,
  styles: 'fieldset { --column: 14rem; row-gap: 0 }',
})
export class GroupDialog implements OnInit {
  readonly schoolClass = input.required<SchoolClass>();
  /** Null for a new one. */
  readonly group = input.required<Group | null>();
  readonly hasServer = input(false);
  readonly closed = output();

  protected readonly supported = computed(() =>
    this.schoolClass().pupils.filter(({ groupId }) => groupId === this.group()?.id),
  );

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly longestName = MAX_NAME_LENGTH;
  protected readonly saving = new Action();
  protected readonly form = new FormGroup({
    name: new FormControl('', { nonNullable: true, validators: notBlank }),
    members: new FormRecord<FormControl<boolean | null>>({}),
  });
  protected rows: { id: string; label: Text }[] = [];
  private readonly dialog = viewChild.required(Dialog);
  private readonly homes = inject(ClassHomes);

  ngOnInit(): void {
    const [own, group] = [this.schoolClass(), this.group()];
    this.form.controls.name.reset(group?.name ?? '');
    this.rows = withNumberedNames(own.pupils.filter(isPresent)).map((pupil) => {
      const { id, name, group: now } = detailsOf(own, pupil);
      const isIn = pupil.groupId === group?.id;
      this.form.controls.members.addControl(id, new FormControl(isIn));
      return { id, label: now && !isIn ? messages.inGroup({ name, group: now }) : name };
    });
  }

  protected async save(): Promise<void> {
    if (this.form.valid && (await this.saving.run(() => this.send()))) this.dialog().close();
  }

  private async send() {
    const [own, group] = [this.schoolClass(), this.group()];
    const name = this.form.controls.name.value.trim();
    const pupils = own.pupils.flatMap((pupil) => {
      const ticked = this.form.controls.members.controls[pupil.id];
      const isChanged = ticked?.dirty && ticked.value !== (pupil.groupId === group?.id);
      return isChanged ? [{ ...detailsOf(own, pupil), group: ticked.value ? name : null }] : [];
    });
    if (group) {
      const named = await this.homes.request('renameGroup', {
        classId: own.id,
        id: group.id,
        name,
      });
      if (!named.ok) return named;
    } else if (own.groups.some((one) => one.name.toLowerCase() === name.toLowerCase())) {
      return problem('group-taken', { name });
    } else if (pupils.length === 0) {
      return { ok: false, text: messages.needsMember } as const;
    }
    return this.homes.request('savePupils', { classId: own.id, pupils });
  }
}
