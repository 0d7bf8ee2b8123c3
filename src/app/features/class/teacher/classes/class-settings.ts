import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { FormControl, FormGroup } from '@angular/forms';
import { Router } from '@angular/router';
import { LIMITS } from 'guess-the-word/classroom';
import { MAX_NAME_LENGTH } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { FORMS, notBlank } from '../../../../shared/fields/forms';
import { TextField } from '../../../../shared/fields/text-field';
import { Action } from '../../action';
import { ClassHomes, type ClassView } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { Removals } from '../../removed';
import { ColleaguesPanel } from './colleagues-panel';
import { messages } from './messages';
import { TabletsPanel } from './tablets-panel';

@Component({
  selector: 'app-class-settings',
  imports: [ColleaguesPanel, FORMS, SayPipe, TabletsPanel, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <div class="columns sides">
      <div class="stack sections">
        <form class="card" novalidate [formGroup]="form" (ngSubmit)="rename()">
          <app-text-field
            formControlName="name"
            [label]="m.className"
            [maxLength]="longestName"
            [errors]="{ required: m.needsName }"
            [error]="renaming.problem()"
          >
            <button>{{ c.save | say }}</button>
          </app-text-field>
          <small role="status">{{ (isSaved() && form.pristine ? m.saved : null) | say }}</small>
        </form>
        @if (view().home === 'server') {
          <app-colleagues-panel [schoolClass]="view().class" />
        }
      </div>
      <div class="stack sections">
        @if (view().home === 'server') {
          <app-tablets-panel [schoolClass]="view().class" />
        }
        <section class="card stack" aria-labelledby="removal">
          <h2 id="removal">{{ m.removal | say }}</h2>
          <p class="muted">{{ m.aboutRemoval({ days }) | say }}</p>
          <p class="row">
            <button type="button" (click)="leaveAfter('remove')">{{ m.removeClass | say }}</button>
            <button type="button" (click)="leaveAfter('erase')">{{ c.erase | say }}</button>
          </p>
        </section>
      </div>
    </div>
  `,
  styleUrl: '../teacher.css',
})
export class ClassSettings {
  readonly view = input.required<ClassView>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly longestName = MAX_NAME_LENGTH;
  protected readonly days = LIMITS.daysToRestore;
  protected readonly renaming = new Action();
  protected readonly isSaved = signal(false);
  protected readonly form = new FormGroup({
    name: new FormControl('', { nonNullable: true, validators: notBlank }),
  });
  private readonly homes = inject(ClassHomes);
  private readonly removals = inject(Removals);
  private readonly router = inject(Router);

  constructor() {
    effect(() => {
      const { name } = this.view().class;
      untracked(() => this.form.pristine && this.form.reset({ name }));
    });
  }

  protected async rename(): Promise<void> {
    if (this.form.invalid) return;
    const change = { classId: this.view().class.id, ...this.form.getRawValue() };
    const reply = await this.renaming.run(() => this.homes.request('changeClass', change));
    this.isSaved.set(reply !== null);
    if (reply) this.form.markAsPristine();
  }

  protected async leaveAfter(how: 'remove' | 'erase'): Promise<void> {
    const { id: classId, name } = this.view().class;
    if (await this.removals[how]({ kind: 'class', classId }, name)) {
      await this.router.navigate(['/class']);
    }
  }
}
