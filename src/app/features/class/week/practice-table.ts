import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import { DAY, isPresent, practiceIn, withNumberedNames } from 'guess-the-word/classroom';
import type { Assignment } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { DayPipe } from '../day-pipe';
import { ClassHomes, type ClassView } from '../home/class-homes';
import { resultMessages } from '../marks/messages';
import { messages as common } from '../messages';
import { injectNow, keepLast } from '../teacher/watch-class';
import { teacherWeekMessages } from './messages';

/** Who has practised an assignment's words on which days, and how many they know. */
@Component({
  selector: 'app-practice-table',
  imports: [DayPipe, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack' },
  template: `
    <div class="scroll" tabindex="0" role="group" [attr.aria-label]="m.practiceBadge | say">
      <table>
        <thead>
          <tr>
            @for (title of [r.pupil, m.daysPractised, m.wordsMet, m.wordsKnown]; track $index) {
              <th scope="col">{{ title | say }}</th>
            }
          </tr>
        </thead>
        <tbody>
          @for (row of rows(); track row.id) {
            <tr>
              <th scope="row">
                <bdi>{{ row.name }}</bdi>
              </th>
              <td>
                {{ row.days.length }}
                @for (day of row.lastDays; track day) {
                  &ngsp;<span class="badge">{{ day | day: 'short' }}</span>
                }
              </td>
              <td>{{ c.outOf({ count: row.met, total: row.of }) | say }}</td>
              <td>{{ c.outOf({ count: row.known, total: row.of }) | say }}</td>
            </tr>
          }
        </tbody>
      </table>
    </div>
  `,
})
export class PracticeTable {
  readonly view = input.required<ClassView>();
  readonly assignment = input.required<Assignment>();

  protected readonly m = teacherWeekMessages;
  protected readonly r = resultMessages;
  protected readonly c = common;
  private readonly homes = inject(ClassHomes);
  private readonly now = injectNow();
  private readonly practice = keepLast(
    resource({
      params: () => ({ classId: this.assignment().classId, at: this.now() }),
      loader: ({ params: { classId } }) => this.homes.request('practice', { classId }),
    }).value,
  );
  protected readonly rows = computed(() => {
    const [assignment, logs] = [this.assignment(), this.practice()?.logs];
    const pupils = withNumberedNames(this.view().class.pupils.filter(isPresent));
    return pupils.flatMap(({ id, name }) => {
      if (!logs || !assignment.pupilIds.includes(id)) return [];
      const progress = practiceIn(assignment, logs[id]);
      return {
        id,
        name,
        ...progress,
        lastDays: progress.days.slice(-7).map((day) => new Date(day * DAY).toJSON().slice(0, 10)),
      };
    });
  });
}
