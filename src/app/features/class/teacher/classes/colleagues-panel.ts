import { ChangeDetectionStrategy, Component, inject, input, resource, signal } from '@angular/core';
import { Router } from '@angular/router';
import { invitationLink, type Teacher } from 'guess-the-word/classroom';
import type { SchoolClass } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { TextField } from '../../../../shared/fields/text-field';
import { Confirm } from '../../../../shared/ui/confirm';
import { CopyButton } from '../../../../shared/ui/copy-button';
import { Action } from '../../action';
import { DayPipe } from '../../day-pipe';
import { TeacherAccount } from '../../home/teacher-account';
import { messages as common } from '../../messages';
import { Phrases } from '../account/phrases';
import { keepLast } from '../watch-class';
import { messages as m } from './messages';

@Component({
  selector: 'app-colleagues-panel',
  imports: [CopyButton, DayPipe, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'colleagues' },
  template: `
    <h2 id="colleagues">{{ m.colleagues | say }}</h2>
    <p class="muted">{{ m.aboutColleagues | say }}</p>
    <ul class="lines">
      @for (one of answer()?.colleagues; track one.id) {
        @let name = one.name || c.noName;
        @let isYou = one.id === you()?.id;
        <li class="row">
          <bdi class="grows">{{ (isYou ? m.you({ name }) : name) | say }}</bdi>
          @if (one.isOwner) {
            <span class="badge">{{ m.owner | say }}</span>
          } @else {
            <button
              class="small"
              type="button"
              [attr.aria-label]="(isYou ? m.leave : c.removeNamed({ name })) | say"
              (click)="remove(one, isYou)"
            >
              {{ (isYou ? m.leave : c.remove) | say }}
            </button>
          }
        </li>
      }
    </ul>
    @if (invitation(); as made) {
      <app-text-field
        readonly
        dir="ltr"
        [label]="m.invitationLink"
        [value]="made.link"
        [help]="m.aboutInvitation({ day: made.expiresAt | day })"
      />
      <app-copy-button [text]="made.link" [primary]="true" />
    }
    <p class="notice error" role="alert">{{ action.problem() | say }}</p>
    <p>
      <button type="button" (click)="invite()">{{ m.invite | say }}</button>
    </p>
  `,
  styleUrl: '../teacher.css',
})
export class ColleaguesPanel {
  readonly schoolClass = input.required<SchoolClass>();

  protected readonly m = m;
  protected readonly c = common;
  protected readonly action = new Action();
  protected readonly you = inject(Phrases).teacher;
  protected readonly invitation = signal<{ link: string; expiresAt: number } | null>(null);
  private readonly account = inject(TeacherAccount);
  private readonly confirm = inject(Confirm);
  private readonly router = inject(Router);
  private readonly site = inject(ClassServer).site;
  private readonly asked = resource({
    params: this.schoolClass,
    loader: ({ params }) => this.account.request('colleagues', { classId: params.id }),
  });
  protected readonly answer = keepLast(this.asked.value);

  protected async invite(): Promise<void> {
    const classId = this.schoolClass().id;
    const made = await this.action.run(() => this.account.request('invite', { classId }));
    if (!made) return;
    const link = invitationLink(this.site(), made.invitation);
    this.invitation.set({ link, expiresAt: made.expiresAt });
  }

  protected async remove({ id, name }: Teacher, isYou: boolean): Promise<void> {
    const asked = isYou
      ? { heading: m.leaveQuestion, yes: m.leave }
      : { heading: m.removeColleagueQuestion({ name: name || common.noName }), yes: common.remove };
    if (!(await this.confirm.ask({ ...asked, detail: m.removeColleagueCost }))) return;
    const request = { classId: this.schoolClass().id, teacherId: id };
    const reply = await this.action.run(() => this.account.request('removeColleague', request));
    if (reply && isYou) await this.router.navigate(['/class']);
    else this.asked.reload();
  }
}
