import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormControl, FormGroup } from '@angular/forms';
import { Router, RouterLink } from '@angular/router';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { FORMS, notBlank } from '../../../../shared/fields/forms';
import { TextField } from '../../../../shared/fields/text-field';
import { Action } from '../../action';
import { TeacherAccount } from '../../home/teacher-account';
import { messages } from './messages';

/** Asks a new teacher for the server's passphrase, where it has one. */
@Component({
  selector: 'app-server-gate',
  imports: [FORMS, RouterLink, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[hidden]': '!isNeeded()' },
  template: `
    @if (isNeeded()) {
      <form class="notice stack" novalidate [formGroup]="form" (ngSubmit)="signUp()">
        <app-text-field
          formControlName="passphrase"
          type="password"
          [label]="m.passphrase"
          [help]="m.aboutPassphrase"
          [error]="signing.problem()"
        >
          <button>{{ m.proceed | say }}</button>
        </app-text-field>
        <p>
          <a routerLink="/class/account" [queryParams]="{ next: router.url }">
            {{ m.havePhrase | say }}
          </a>
        </p>
      </form>
    }
  `,
})
export class ServerGate {
  protected readonly m = messages;
  protected readonly router = inject(Router);
  protected readonly signing = new Action();
  protected readonly form = new FormGroup({
    passphrase: new FormControl('', { nonNullable: true, validators: notBlank }),
  });
  private readonly account = inject(TeacherAccount);
  private readonly info = inject(ClassServer).info;
  private readonly teacher = toSignal(this.account.teacher$);
  protected readonly isNeeded = computed(
    () => !!this.info()?.needsPassphrase && this.teacher() === null,
  );

  protected async signUp(): Promise<void> {
    if (this.form.invalid) return;
    await this.signing.run(() => this.account.signUp(this.form.controls.passphrase.value));
  }
}
