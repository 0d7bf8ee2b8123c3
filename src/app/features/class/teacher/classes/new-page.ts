import { ChangeDetectionStrategy, Component, inject, viewChild } from '@angular/core';
import { FormControl, FormGroup } from '@angular/forms';
import { RouterLink } from '@angular/router';
import { newId } from 'guess-the-word/classroom';
import { MAX_NAME_LENGTH } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { FORMS, notBlank } from '../../../../shared/fields/forms';
import { TextField } from '../../../../shared/fields/text-field';
import { Action } from '../../action';
import { classPath } from '../../addresses';
import { ClassHomes } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { Phrases } from '../account/phrases';
import { ServerGate } from '../account/server-gate';
import { RegisterInput } from '../pupils/register-input';
import { messages } from './messages';
import { PrivacyLink } from '../../../../shared/join/privacy-link';

@Component({
  selector: 'app-new-class-page',
  imports: [PrivacyLink, FORMS, RegisterInput, RouterLink, SayPipe, ServerGate, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <div class="page narrow">
      <div class="stack heading">
        <a class="back" routerLink="/class">{{ c.myClasses | say }}</a>
        <h1>{{ c.addClass | say }}</h1>
      </div>
      <app-server-gate />
      <form class="card stack" novalidate [formGroup]="form" (ngSubmit)="make()">
        <app-text-field
          formControlName="name"
          [label]="m.className"
          [maxLength]="longestName"
          [errors]="{ required: m.needsName }"
        />
        <app-register-input />
        <p class="notice error" role="alert">{{ making.problem() | say }}</p>
        <p class="row">
          <button class="primary" [attr.aria-disabled]="making.isBusy()">
            {{ m.makeClass | say }}
          </button>
          <small class="muted grows">{{ (info() ? m.namesOnServer : m.namesStay) | say }}</small>
          <app-privacy-link />
        </p>
      </form>
    </div>
  `,
  styleUrl: '../teacher.css',
})
export class NewClassPage {
  protected readonly m = messages;
  protected readonly c = common;
  protected readonly longestName = MAX_NAME_LENGTH;
  protected readonly info = inject(ClassServer).info;
  protected readonly making = new Action();
  protected readonly form = new FormGroup({
    name: new FormControl('', { nonNullable: true, validators: notBlank }),
  });
  private readonly homes = inject(ClassHomes);
  private readonly phrases = inject(Phrases);
  private readonly register = viewChild.required(RegisterInput);
  private readonly classId = newId();

  protected async make(): Promise<void> {
    if (this.form.invalid) return;
    const { classId } = this;
    await this.making.run(async () => {
      const read = await this.register().finished();
      if (!read.ok) return read;
      const pupils = read.rows.map(({ details }) => details);
      const { name } = this.form.getRawValue();
      const reply = await this.homes.request('createClass', { classId, name, pupils });
      if (reply.ok) await this.phrases.giveFirst(classPath(classId));
      return reply;
    });
  }
}
