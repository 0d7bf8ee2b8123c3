import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { Action } from '../../action';
import { classPath } from '../../addresses';
import { TeacherAccount } from '../../home/teacher-account';
import { messages } from './messages';
import { Phrases } from './phrases';

/** An invitation works once, so opening its link does not use it up. */
@Component({
  selector: 'app-invitation-page',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page lone' },
  template: `
    <h1>{{ m.invitation | say }}</h1>
    @if (info() === null) {
      <p class="notice">{{ m.noServer | say }}</p>
    } @else {
      <p>{{ m.aboutInvitation | say }}</p>
      <p class="notice error" role="alert">{{ accepting.problem() | say }}</p>
      <button class="primary" type="button" (click)="accept()">{{ m.accept | say }}</button>
      @if (!phrases.teacher()?.hasPhrase) {
        <a routerLink="/class/account" [queryParams]="{ next: router.url }">
          {{ m.signInFirst | say }}
        </a>
      }
    }
  `,
})
export class InvitationPage {
  readonly code = input.required<string>();

  protected readonly m = messages;
  protected readonly info = inject(ClassServer).info;
  protected readonly phrases = inject(Phrases);
  protected readonly router = inject(Router);
  protected readonly accepting = new Action();
  private readonly account = inject(TeacherAccount);

  protected async accept(): Promise<void> {
    const invitation = this.code();
    await this.accepting.run(async () => {
      const signed = await this.account.signUp(undefined, invitation);
      if (!signed.ok) return signed;
      const reply = await this.account.request('acceptInvitation', { invitation });
      if (reply.ok) await this.phrases.giveFirst(classPath(reply.classId));
      return reply;
    });
  }
}
