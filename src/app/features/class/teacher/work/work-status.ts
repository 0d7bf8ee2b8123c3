import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  untracked,
} from '@angular/core';
import { FormGroup } from '@angular/forms';
import { RouterLink } from '@angular/router';
import type { AssignmentSummary } from 'guess-the-word/classroom';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { DateField } from '../../../../shared/fields/date-field';
import { Draft } from '../../../../shared/fields/draft';
import { FORMS } from '../../../../shared/fields/forms';
import { Action } from '../../action';
import { DayPipe } from '../../day-pipe';
import { ClassHomes, type ClassView } from '../../home/class-homes';
import { asField, nextWeekly, timeIn } from '../dates';
import { injectNow } from '../watch-class';
import { control } from './activity';
import { messages } from './messages';
import { withProgress } from './work-list';

/** Whether the work is open, how many have done it, and what the teacher does next. */
@Component({
  selector: 'app-work-status',
  imports: [DateField, DayPipe, FORMS, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'status' },
  template: `
    @let work = assignment();
    @let row = progress();
    <h2 id="status" aria-live="polite">
      @if (row.status === 'upcoming') {
        {{ m.opens({ day: work.day | day: 'weekday' }) | say }}
      } @else if (row.status === 'closed') {
        {{ m.closed | say }}
      } @else if (work.closesAt) {
        {{ m.openUntil({ time: work.closesAt | day: 'time' }) | say }}
      } @else {
        {{ m.open | say }}
      }
    </h2>
    @if (row.status !== 'upcoming' && work.activity !== 'practise') {
      <p class="row">
        @if (row.total; as total) {
          <strong>{{ m.finished({ count: row.finished, total }) | say }}</strong>
        } @else {
          <strong>{{ m.finishedGuests({ count: row.finished }) | say }}</strong>
        }
        @if (row.started; as count) {
          <span class="muted">{{ m.started({ count }) | say }}</span>
        }
      </p>
    }
    @if (
      (work.mode === 'homework' || work.activity) && !work.givenBackAt && row.status === 'closed'
    ) {
      <form class="row bottom" novalidate [formGroup]="form" (ngSubmit)="openAgain()">
        <app-date-field formControlName="closes" withTime [label]="m.closingTime" />
        <button>{{ m.openAgain | say }}</button>
      </form>
    }
    <p class="notice error" role="alert">{{ changing.problem() | say }}</p>
    <p class="row">
      @if (work.mode === 'live' && work.code && !work.activity) {
        <a class="button primary" [routerLink]="['/live', work.code]">{{ m.showRoom | say }}</a>
      }
      <a class="button" routerLink="/class/set" [queryParams]="moreWork()">{{ m.setMore | say }}</a>
      @if (work.mode === 'homework' && row.status === 'open' && view().home === 'server') {
        <button type="button" (click)="closeNow()">{{ m.closeNow | say }}</button>
      }
    </p>
  `,
})
export class WorkStatus {
  readonly view = input.required<ClassView>();
  readonly assignment = input.required<AssignmentSummary>();

  protected readonly m = messages;
  protected readonly changing = new Action();
  protected readonly form = new FormGroup({ closes: control('') });
  private readonly homes = inject(ClassHomes);
  private readonly now = injectNow();
  /** The closing time that "Close now" has taken the place of. */
  private readonly planned = new Draft(() => `work/${this.assignment().id}`, 'closes');
  private readonly closesAt = computed(() => this.assignment().closesAt);

  protected readonly progress = computed(
    () => withProgress(this.view(), [this.assignment()], this.now())[0]!,
  );
  protected readonly moreWork = computed(() => {
    const { id, isNoClass } = this.view().class;
    return isNoClass ? {} : { class: id };
  });

  constructor() {
    effect(() => {
      const closesAt = timeIn(this.planned.text()) ?? this.closesAt();
      const now = Date.now();
      const next = closesAt === null || closesAt > now ? closesAt : nextWeekly(closesAt, now);
      untracked(() => this.form.reset({ closes: asField(next) }));
    });
  }

  protected async closeNow(): Promise<void> {
    this.planned.set(asField(this.closesAt()));
    await this.closeAt(Date.now());
  }

  protected async openAgain(): Promise<void> {
    if (this.form.invalid) return;
    if (await this.closeAt(timeIn(this.form.controls.closes.value))) this.planned.set('');
  }

  private closeAt(closesAt: number | null) {
    const { classId, id } = this.assignment();
    return this.changing.run(() =>
      this.homes.request('changeWork', { classId, changes: [{ id, closesAt }] }),
    );
  }
}
