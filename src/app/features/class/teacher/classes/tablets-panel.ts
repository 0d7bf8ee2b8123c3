import { ChangeDetectionStrategy, Component, inject, input, resource } from '@angular/core';
import { Router } from '@angular/router';
import type { SchoolClass } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { Confirm } from '../../../../shared/ui/confirm';
import { Action } from '../../action';
import { DayPipe } from '../../day-pipe';
import { TeacherAccount } from '../../home/teacher-account';
import { messages as common } from '../../messages';
import { ClassTablet } from '../../pupil/class-tablet';
import { Removals } from '../../removed';
import { Phrases } from '../account/phrases';
import { keepLast } from '../watch-class';
import { messages as m } from './messages';

@Component({
  selector: 'app-tablets-panel',
  imports: [DayPipe, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'tablets' },
  template: `
    <h2 id="tablets">{{ m.tablets | say }}</h2>
    <p class="muted">{{ m.aboutTablets | say }}</p>
    @if (answer()?.tablets?.length) {
      <ul class="lines">
        @for (tablet of answer()?.tablets; track tablet.id) {
          @let name = m.tabletAdded({ number: $index + 1, day: tablet.addedAt | day: 'time' });
          <li class="row">
            <span class="grows">{{ name | say }}</span>
            <button
              class="small"
              type="button"
              [attr.aria-label]="c.removeNamed({ name }) | say"
              (click)="remove(tablet.id)"
            >
              {{ c.remove | say }}
            </button>
          </li>
        }
      </ul>
    }
    <p class="notice error" role="alert">{{ action.problem() | say }}</p>
    <p>
      <button type="button" (click)="mark()">{{ m.markTablet | say }}</button>
    </p>
  `,
  styleUrl: '../teacher.css',
})
export class TabletsPanel {
  readonly schoolClass = input.required<SchoolClass>();

  protected readonly m = m;
  protected readonly c = common;
  protected readonly action = new Action();
  private readonly account = inject(TeacherAccount);
  private readonly confirm = inject(Confirm);
  private readonly phrases = inject(Phrases);
  private readonly removals = inject(Removals);
  private readonly router = inject(Router);
  private readonly tablet = inject(ClassTablet);
  private readonly asked = resource({
    params: this.schoolClass,
    loader: ({ params }) => this.account.request('tablets', { classId: params.id }),
  });
  protected readonly answer = keepLast(this.asked.value);

  protected async mark(): Promise<void> {
    // It signs the teacher out, and their phrase must not wait on a pupils' device.
    if (!this.phrases.isKept()) return void (await this.action.run(() => this.phrases.show()));
    const { id, name } = this.schoolClass();
    const question = { heading: m.markQuestion({ name }), detail: m.markCost, yes: m.markTablet };
    if (!(await this.confirm.ask(question))) return;
    if (!(await this.action.run(() => this.tablet.markThisDevice(id)))) return;
    this.removals.dismiss();
    await this.router.navigate(['/tablet'], { replaceUrl: true });
  }

  protected async remove(id: string): Promise<void> {
    const classId = this.schoolClass().id;
    await this.action.run(() => this.account.request('removeTablet', { classId, id }));
    this.asked.reload();
  }
}
