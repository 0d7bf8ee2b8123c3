import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  untracked,
} from '@angular/core';
import { FormControl, FormGroup } from '@angular/forms';
import { Router, RouterLink } from '@angular/router';
import { MAX_NAME_LENGTH } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { Wording } from '../../../../core/languages/wording';
import { ClassServer } from '../../../../core/server/class-server';
import { FORMS, notBlank } from '../../../../shared/fields/forms';
import { TextField } from '../../../../shared/fields/text-field';
import { CopyButton } from '../../../../shared/ui/copy-button';
import { Action } from '../../action';
import { TeacherAccount } from '../../home/teacher-account';
import { messages as common } from '../../messages';
import { messages } from './messages';
import { pageAfter, Phrases } from './phrases';
import { PrivacyLink } from '../../../../shared/join/privacy-link';

/** A password manager saves what a submitted form holds, so the phrase stands in one. */
@Component({
  selector: 'app-phrase-page',
  imports: [PrivacyLink, CopyButton, FORMS, RouterLink, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page' },
  template: `
    @if (phrases.unkept(); as phrase) {
      <section class="card stack">
        <h1>{{ m.yourPhrase | say }}</h1>
        <p class="no-print">{{ m.aboutPhrase | say }}</p>
        <p class="phrase" dir="ltr" translate="no">{{ phrase }}</p>
        <p class="print-only">{{ m.whereToSignIn({ site: site() }) | say }}</p>
        <p class="muted">{{ m.keepSecret | say }}</p>
        <div class="row no-print">
          <button type="button" (click)="print()">{{ c.print | say }}</button>
          <app-copy-button [text]="phrase" />
        </div>
      </section>
      <form class="card stack no-print" novalidate [formGroup]="form" (ngSubmit)="goOn()">
        <app-text-field
          formControlName="name"
          autocomplete="username"
          [label]="m.yourName"
          [help]="m.aboutName"
          [maxLength]="longestName"
        />
        <app-text-field
          type="password"
          autocomplete="new-password"
          dir="ltr"
          [label]="m.phrase"
          [value]="phrase"
          readonly
        />
        <p class="notice error" role="alert">{{ saving.problem() | say }}</p>
        <p>
          <button class="primary">{{ m.haveKept | say }}</button>
        </p>
      </form>
      <app-privacy-link />
    } @else if (phrases.teacher() !== undefined) {
      <h1>{{ m.yourPhrase | say }}</h1>
      <p>
        <a routerLink="/class/account">{{ c.account | say }}</a>
      </p>
    }
  `,
  styles: `
    :host {
      max-width: 40rem;
    }
    .phrase {
      padding: 0.75rem;
      border: 2px dashed var(--edge);
      border-radius: var(--radius);
      font-size: clamp(1rem, 4.4vw, 1.9rem);
      font-weight: 850;
      letter-spacing: 0.04em;
      text-align: center;
      user-select: all;
    }
  `,
})
export class PhrasePage {
  readonly next = input<string>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly longestName = MAX_NAME_LENGTH;
  protected readonly phrases = inject(Phrases);
  protected readonly site = inject(ClassServer).site;
  protected readonly saving = new Action();
  protected readonly print = () => print();
  protected readonly form = new FormGroup({
    name: new FormControl('', { nonNullable: true, validators: notBlank }),
  });
  private readonly account = inject(TeacherAccount);
  private readonly router = inject(Router);

  constructor() {
    const { say } = inject(Wording);
    effect(() => {
      const name = this.phrases.teacher()?.name || say(messages.teacher);
      untracked(() => this.form.pristine && this.form.reset({ name }));
    });
  }

  protected async goOn(): Promise<void> {
    if (this.form.invalid) return;
    const named = await this.saving.run(() =>
      this.account.request('teacher', this.form.getRawValue()),
    );
    if (!named) return;
    this.phrases.forget();
    await this.router.navigateByUrl(pageAfter(this.next()), { replaceUrl: true });
  }
}
