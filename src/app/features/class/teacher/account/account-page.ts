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
import { Router, RouterLink } from '@angular/router';
import { MAX_NAME_LENGTH } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { FORMS, notBlank } from '../../../../shared/fields/forms';
import { TextField } from '../../../../shared/fields/text-field';
import { PrivacyLink } from '../../../../shared/join/privacy-link';
import { Confirm } from '../../../../shared/ui/confirm';
import { Action } from '../../action';
import { TeacherAccount } from '../../home/teacher-account';
import { messages as common } from '../../messages';
import { ListsPanel } from './lists-panel';
import { messages as m } from './messages';
import { PhraseReminder } from './phrase-reminder';
import { pageAfter, Phrases } from './phrases';

const required = () => new FormControl('', { nonNullable: true, validators: notBlank });

@Component({
  selector: 'app-account-page',
  imports: [FORMS, ListsPanel, PhraseReminder, PrivacyLink, RouterLink, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './account-page.html',
  styleUrl: '../teacher.css',
})
export class AccountPage {
  readonly next = input<string>();

  protected readonly m = m;
  protected readonly c = common;
  protected readonly longestName = MAX_NAME_LENGTH;
  protected readonly info = inject(ClassServer).info;
  protected readonly phrases = inject(Phrases);
  protected readonly signing = new Action();
  protected readonly changing = new Action();
  protected readonly isSaved = signal(false);
  protected readonly signInForm = new FormGroup({ phrase: required() });
  protected readonly nameForm = new FormGroup({ name: required() });
  protected readonly account = inject(TeacherAccount);
  private readonly confirm = inject(Confirm);
  private readonly router = inject(Router);

  constructor() {
    effect(() => {
      const name = this.phrases.teacher()?.name ?? '';
      untracked(() => this.nameForm.pristine && this.nameForm.reset({ name }));
    });
  }

  protected async signIn(): Promise<void> {
    if (this.signInForm.invalid) return;
    const { phrase } = this.signInForm.getRawValue();
    if (!(await this.signing.run(() => this.account.signIn(phrase)))) return;
    this.phrases.forget();
    await this.router.navigateByUrl(pageAfter(this.next()), { replaceUrl: true });
  }

  protected async rename(): Promise<void> {
    if (this.nameForm.invalid) return;
    const named = await this.changing.run(() =>
      this.account.request('teacher', this.nameForm.getRawValue()),
    );
    this.isSaved.set(named !== null);
    if (named) this.nameForm.markAsPristine();
  }

  protected async changePhrase(): Promise<void> {
    const question = { heading: m.changeQuestion, detail: m.changeCost, yes: m.changePhrase };
    if (await this.confirm.ask(question)) await this.changing.run(() => this.phrases.show());
  }

  protected async signOut(): Promise<void> {
    const question = { heading: m.signOutQuestion, detail: m.signOutCost, yes: m.signOut };
    const isLockedOut = this.phrases.teacher() && !this.phrases.isKept();
    if (isLockedOut && !(await this.confirm.ask(question))) return;
    await Promise.all([this.phrases.signOut(), this.router.navigate(['/class'])]);
  }
}
