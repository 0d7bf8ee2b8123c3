import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { assignmentIdOf, byDate, type Assignment } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassStore } from '../class-store';
import { DayPipe } from '../day-pipe';
import { messages as common } from '../messages';
import { messages as results } from '../results/messages';

/** Newest first. */
@Component({
  selector: 'app-assignment-list',
  imports: [DayPipe, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ul>
      @for (row of rows(); track row.id) {
        <li class="row spread">
          <a
            dir="auto"
            [routerLink]="['/class/assignment', row.id, row.count ? 'results' : 'share']"
          >
            {{ row.name || (c.noName | say) }}
          </a>
          <small class="row muted">
            @if (showsClass() && row.group) {
              <bdi class="badge">{{ row.group.name }}</bdi>
            }
            <span>{{ row.day | day }}</span>
            <span>{{ r.handedIn({ count: row.count }) | say }}</span>
          </small>
        </li>
      }
    </ul>
  `,
  styles: `
    ul {
      padding: 0;
    }
    li {
      row-gap: 0;
      padding-block: 0.35rem;
      border-top: 1px solid var(--line);
      overflow-wrap: anywhere;
    }
  `,
})
export class AssignmentList {
  readonly assignments = input.required<readonly Assignment[]>();
  readonly showsClass = input(false);
  readonly most = input(Infinity);

  protected readonly c = common;
  protected readonly r = results;
  private readonly store = inject(ClassStore);
  protected readonly rows = computed(() =>
    this.assignments()
      .toSorted((one, other) => byDate(other, one))
      .slice(0, this.most())
      .map((assignment) => ({
        ...assignment,
        group: this.store.classOf(assignment),
        count: this.store.results().filter((one) => assignmentIdOf(one) === assignment.id).length,
      })),
  );
}
