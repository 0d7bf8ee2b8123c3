import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { markbookOf, progressOf, statusOf, type AssignmentSummary } from 'guess-the-word/classroom';
import type { Assignment, SchoolClass } from 'guess-the-word/records';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { Wording } from '../../../../core/languages/wording';
import { workPath } from '../../addresses';
import { DayPipe } from '../../day-pipe';
import type { ClassView } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { teacherWeekMessages } from '../../week/messages';
import { injectNow } from '../watch-class';
import { messages } from './messages';

export function groupNames({ groups }: SchoolClass, { groupIds }: Pick<Assignment, 'groupIds'>) {
  return groups.filter(({ id }) => groupIds?.includes(id)).map(({ name }) => name);
}

/** Each assignment with who has done it. Nobody has begun what has not opened. */
export function withProgress(view: ClassView, work: readonly AssignmentSummary[], now: number) {
  const markbook = markbookOf(view.class, work, view.goes, now);
  return work.map((assignment) => {
    const column = markbook.assignments.findIndex(({ id }) => id === assignment.id);
    const { finished, started, missing } = progressOf(markbook, column);
    const total = finished.length + started.length + missing.length;
    return {
      assignment,
      status: statusOf(assignment, now),
      finished: finished.length,
      started: started.length,
      /** Null where guests play, of whom nobody knows how many will come. */
      total: assignment.pupilIds.length > 0 && total > 0 ? total : null,
      toDo: [...started, ...missing].map(({ name }) => name),
    };
  });
}

/** Assignments, each with how far its pupils are. */
@Component({
  selector: 'app-work-list',
  imports: [DayPipe, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ul class="lines">
      @for (row of rows(); track row.assignment.id) {
        @let work = row.assignment;
        <li class="row">
          <div class="grows what">
            <p class="row">
              <a dir="auto" [routerLink]="row.path">{{ work.name || (c.noName | say) }}</a>
              @for (group of row.groups; track $index) {
                <bdi class="badge">{{ group }}</bdi>
              }
              @if (work.activity === 'test') {
                <span class="badge">{{ w.testBadge | say }}</span>
              } @else if (work.activity === 'practise') {
                <span class="badge">{{ w.practiceBadge | say }}</span>
              } @else if (work.mode === 'live') {
                <span class="badge">{{ m.room | say }}</span>
              }
            </p>
            <small class="muted">
              @if (row.status === 'upcoming') {
                {{ m.opens({ day: work.day | day: 'weekday' }) | say }}
              } @else if (row.status === 'open' && work.closesAt) {
                {{ m.openUntil({ time: work.closesAt | day: 'time' }) | say }}
              } @else {
                {{ work.day | day: 'weekday' }}
                @if (row.status === 'closed') {
                  · {{ m.closed | say }}
                }
              }
            </small>
          </div>
          @if (row.status !== 'upcoming' && work.activity !== 'practise') {
            <p class="done">
              @if (row.total; as total) {
                <span class="bar" [style.--done]="row.finished / total"></span>
                {{ m.finished({ count: row.finished, total }) | say }}
              } @else {
                {{ m.finishedGuests({ count: row.finished }) | say }}
              }
            </p>
          }
          @if (showsNames() && row.total && row.names) {
            <small class="muted names">{{ m.stillToDo({ names: row.names }) | say }}</small>
          }
        </li>
      }
    </ul>
  `,
  styleUrl: '../teacher.css',
  styles: `
    li {
      row-gap: 0.1rem;
    }
    .what {
      flex-basis: 10rem;
    }
    .what .row {
      gap: 0 0.5rem;
    }
    .done {
      display: grid;
      gap: 0.15rem;
      min-width: 7rem;
      font-size: 0.875rem;
      font-weight: 800;
      text-align: end;
    }
    .bar {
      height: 0.5rem;
      border-radius: 1rem;
      background: var(--line);
      overflow: hidden;
    }
    .bar::before {
      content: '';
      display: block;
      width: calc(100% * var(--done));
      height: 100%;
      background: var(--green);
    }
    .names {
      flex-basis: 100%;
    }
  `,
})
export class WorkList {
  readonly view = input.required<ClassView>();
  readonly work = input.required<readonly AssignmentSummary[]>();
  /** Names those who have yet to finish, once somebody has. */
  readonly showsNames = input(false);

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly w = teacherWeekMessages;
  private readonly now = injectNow();
  private readonly language = inject(Wording).language;
  protected readonly rows = computed(() => {
    const list = new Intl.ListFormat(this.language(), { style: 'narrow' });
    return withProgress(this.view(), this.work(), this.now()).map((row) => ({
      ...row,
      path: workPath(row.assignment.classId, row.assignment.id),
      groups: groupNames(this.view().class, row.assignment),
      names: row.finished > 0 && row.status === 'open' ? list.format(row.toDo) : '',
    }));
  });
}
