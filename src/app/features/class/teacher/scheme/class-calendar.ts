import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { byDate, isPresent, statusOf, type AssignmentSummary } from 'guess-the-word/classroom';
import { dayOf } from 'guess-the-word/engine';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { workPath } from '../../addresses';
import { DayPipe } from '../../day-pipe';
import type { ClassView } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { addDays, mondayOf, WEEK_DAYS } from '../dates';
import { injectNow } from '../watch-class';
import { groupNames } from '../work/work-list';
import { messages } from './messages';
import { weeksOf } from './plan';
import { SchemeShift } from './scheme-shift';

/** A longer gap than a summer's is shown no longer. */
const MOST_FREE_WEEKS = 12;

/** All of a class's work, week by week. */
@Component({
  selector: 'app-class-calendar',
  imports: [DayPipe, RouterLink, SayPipe, SchemeShift],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    @for (scheme of schemes(); track scheme.id) {
      <app-scheme-shift [work]="scheme.work" />
    }
    <section class="card" [attr.aria-label]="m.calendar | say">
      <ol class="weeks">
        @for (week of weeks(); track week.monday) {
          <li
            [class.free]="week.work.length === 0"
            [attr.aria-current]="week.monday === thisWeek() ? 'date' : null"
          >
            <strong>{{ week.monday | day }}</strong>
            <div class="lists">
              @for (one of week.work; track one.id) {
                <p>
                  @for (group of groupNames(view().class, one); track $index) {
                    <bdi class="badge">{{ group }}</bdi>
                  }
                  <a dir="auto" [routerLink]="[...workPath(one.classId, one.id), 'share']">
                    {{ one.name || (c.noName | say) }}
                  </a>
                </p>
              }
            </div>
          </li>
        }
      </ol>
      @if (weeks().length === 0) {
        <p class="muted">{{ m.nothing | say }}</p>
      }
    </section>
  `,
  styleUrl: './calendar.css',
})
export class ClassCalendar {
  readonly view = input.required<ClassView>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly groupNames = groupNames;
  protected readonly workPath = workPath;
  private readonly now = injectNow();
  private readonly assignments = computed(() => this.view().assignments);
  private readonly work = computed(() => this.assignments().filter(isPresent).sort(byDate));

  protected readonly thisWeek = computed(() => mondayOf(dayOf(new Date(this.now()))));
  protected readonly weeks = computed(() =>
    weeksOf(this.work()).flatMap((monday, at, all) => {
      const weeks = [{ monday, work: this.work().filter(({ day }) => mondayOf(day) === monday) }];
      for (let count = 1; count <= MOST_FREE_WEEKS; count++) {
        const free = addDays(monday, count * WEEK_DAYS);
        if (free >= (all[at + 1] ?? '')) break;
        weeks.push({ monday: free, work: [] });
      }
      return weeks;
    }),
  );
  /** Those with weeks still to come. */
  protected readonly schemes = computed(() => {
    const found = new Map<string, AssignmentSummary[]>();
    for (const one of this.work()) {
      if (one.scheme) found.set(one.scheme.id, [...(found.get(one.scheme.id) ?? []), one]);
    }
    return Array.from(found, ([id, work]) => ({ id, work })).filter(({ work }) =>
      work.some((one) => statusOf(one, this.now()) === 'upcoming'),
    );
  });
}
