import { SupportsField } from '../../week/supports-field';
import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  output,
  viewChild,
  type OnInit,
} from '@angular/core';
import { FormControl, FormGroup } from '@angular/forms';
import { MAX_NAME_LENGTH, type ClassPupil, type SchoolClass } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { FORMS, notBlank } from '../../../../shared/fields/forms';
import { TextField } from '../../../../shared/fields/text-field';
import { Dialog } from '../../../../shared/ui/dialog';
import { Action } from '../../action';
import { ClassHomes } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { Removals } from '../../removed';
import { messages } from './messages';
import { detailsOf } from './register-rows';
import { PrivacyLink } from '../../../../shared/join/privacy-link';

@Component({
  selector: 'app-pupil-dialog',
  imports: [PrivacyLink, SupportsField, Dialog, FORMS, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-dialog startsOpen size="narrow" [heading]="pupil().name" (closed)="closed.emit()">
      <form class="stack" novalidate [formGroup]="form" (ngSubmit)="save()">
        <app-text-field formControlName="name" [label]="m.name" [maxLength]="longestName" />
        <app-text-field formControlName="schoolId" [label]="m.schoolId" [maxLength]="longestName" />
        <p class="notice error" role="alert">{{ saving.problem() | say }}</p>
        <p class="row">
          <button class="primary">{{ c.save | say }}</button>
          <button class="small" type="button" (click)="takeOut('remove')">
            {{ c.remove | say }}
          </button>
          <button class="small" type="button" (click)="takeOut('erase')">
            {{ c.erase | say }}
          </button>
        </p>
      </form>
      <app-privacy-link />
      @if (hasServer()) {
        <app-supports-field [classId]="schoolClass().id" [pupils]="[pupil()]" />
      }
    </app-dialog>
  `,
})
export class PupilDialog implements OnInit {
  readonly schoolClass = input.required<SchoolClass>();
  readonly pupil = input.required<ClassPupil>();
  readonly hasServer = input(false);
  readonly closed = output();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly longestName = MAX_NAME_LENGTH;
  protected readonly saving = new Action();
  protected readonly form = new FormGroup({
    name: new FormControl('', { nonNullable: true, validators: notBlank }),
    schoolId: new FormControl('', { nonNullable: true }),
  });
  private readonly dialog = viewChild.required(Dialog);
  private readonly homes = inject(ClassHomes);
  private readonly removals = inject(Removals);

  ngOnInit(): void {
    this.form.reset({ name: this.pupil().name, schoolId: this.pupil().schoolId ?? '' });
  }

  protected async save(): Promise<void> {
    if (this.form.invalid) return;
    const own = this.schoolClass();
    // A colleague may have moved them while this was open.
    const pupil = own.pupils.find(({ id }) => id === this.pupil().id);
    const pupils = pupil ? [{ ...detailsOf(own, pupil), ...this.form.getRawValue() }] : [];
    const saved = await this.saving.run(() =>
      this.homes.request('savePupils', { classId: own.id, pupils }),
    );
    if (saved) this.dialog().close();
  }

  protected takeOut(how: 'remove' | 'erase'): void {
    const [classId, { id, name }] = [this.schoolClass().id, this.pupil()];
    this.dialog().close();
    void this.removals[how]({ kind: 'pupil', classId, id }, name);
  }
}
