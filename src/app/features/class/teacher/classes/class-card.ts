import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { byDate, isPresent, isThisWeek, statusOf } from 'guess-the-word/classroom';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { classPath, markbookPath } from '../../addresses';
import type { ClassView, ListedClass } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { injectNow, watchClass } from '../watch-class';
import { WorkList } from '../work/work-list';
import { messages } from './messages';

const MOST_SHOWN = 8;

/** Each part has the work that is nearest to today first. */
export function workByTime({ assignments }: ClassView, now: number) {
  const all = assignments.filter(isPresent).sort(byDate);
  const opened = all
    .filter((one) => statusOf(one, now) !== 'upcoming')
    .sort((one, other) => other.day.localeCompare(one.day));
  return {
    thisWeek: opened.filter((one) => isThisWeek(one, now)),
    comingUp: all.filter((one) => statusOf(one, now) === 'upcoming'),
    earlier: opened.filter((one) => !isThisWeek(one, now)),
  };
}

/** A class on the first page: this week's work, who has done it, and a button to set more. */
@Component({
  selector: 'app-class-card',
  imports: [RouterLink, SayPipe, WorkList],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', role: 'region', '[attr.aria-labelledby]': '"class-" + listed().id' },
  template: `
    @let one = listed();
    <div class="row">
      <div class="row grows">
        <h2 [id]="'class-' + one.id">
          <a dir="auto" [routerLink]="classPath(one.id)">{{ one.name || (c.noClass | say) }}</a>
        </h2>
        @if (pupilCount(); as count) {
          <span class="muted">{{ c.pupils({ count }) | say }}</span>
        }
        @if (info() && one.home === 'browser') {
          <span class="badge">{{ m.inBrowser | say }}</span>
        }
      </div>
      <a [routerLink]="markbookPath(one.id)">{{ c.markbook | say }}</a>
      @if (!one.isNoClass) {
        <a
          class="button primary"
          routerLink="/class/set"
          [queryParams]="{ class: one.id }"
          [attr.aria-label]="m.setWorkFor({ name: one.name }) | say"
        >
          {{ c.setWork | say }}
        </a>
      }
    </div>
    @if (watched.view(); as view) {
      @if (thisWeek().length > 0) {
        <app-work-list [view]="view" [work]="thisWeek().slice(0, mostShown)" [showsNames]="true" />
        @if (thisWeek().length > mostShown) {
          <a [routerLink]="classPath(one.id)">{{
            m.showAll({ count: thisWeek().length }) | say
          }}</a>
        }
      } @else {
        <p class="muted">{{ m.nothingThisWeek | say }}</p>
      }
    } @else {
      <p class="notice error" role="alert">{{ watched.problem()?.text | say }}</p>
    }
  `,
  styleUrl: '../teacher.css',
})
export class ClassCard {
  readonly listed = input.required<ListedClass>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly classPath = classPath;
  protected readonly markbookPath = markbookPath;
  protected readonly mostShown = MOST_SHOWN;
  protected readonly info = inject(ClassServer).info;
  protected readonly watched = watchClass(computed(() => this.listed().id));
  private readonly now = injectNow();
  protected readonly pupilCount = computed(() => this.listed().pupils.filter(isPresent).length);
  protected readonly thisWeek = computed(
    () => workByTime(this.watched.view()!, this.now()).thisWeek,
  );
}
