import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { Text } from 'guess-the-word/engine';
import { readClassLink, type ClassResult } from 'guess-the-word/records';
import { Collecting } from '../live/teacher/collecting';
import { SayPipe } from '../../../core/languages/say-pipe';
import { markbookPath } from '../addresses';
import { ClassStore } from '../class-store';
import { messages as common } from '../messages';
import { NotHere } from '../not-here';
import { Removed } from '../removed';
import { CodesForm } from '../results/codes-form';
import { linkIn } from '../results/link-in';
import { homeOf } from '../results/sort-codes';
import { AssignmentList } from './assignment-list';
import { ClassForm } from './class-form';
import { messages } from './messages';

/** All that a teacher keeps on this device. */
@Component({
  selector: 'app-classes-page',
  imports: [
    AssignmentList,
    ClassForm,
    CodesForm,
    Collecting,
    NotHere,
    Removed,
    RouterLink,
    SayPipe,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './classes-page.html',
  styleUrl: '../results/report.css',
})
export class ClassesPage {
  protected readonly m = messages;
  protected readonly c = common;
  protected readonly store = inject(ClassStore);
  protected readonly router = inject(Router);
  protected readonly markbookPath = markbookPath;
  protected readonly problem = signal<Text>('');

  protected readonly groups = computed(() =>
    [...this.store.classes(), undefined]
      .map((group) => ({ group, assignments: this.store.assignmentsOf(group) }))
      .filter(({ group, assignments }) => group || assignments.length > 0),
  );
  /** Results whose words this device does not have, by their list. */
  protected readonly waiting = computed(() => {
    const lists = new Map<string, ClassResult[]>();
    for (const result of this.store.results()) {
      if (homeOf(result, this.store.assignments()).words) continue;
      lists.set(result.listId, [...(lists.get(result.listId) ?? []), result]);
    }
    return Array.from(lists, ([id, results]) => ({ id, name: results[0]!.listName, results }));
  });

  protected open(event: Event, pasted: string): void {
    event.preventDefault();
    const link = linkIn(pasted);
    if (!link) return this.problem.set(messages.noLink);
    const read = readClassLink(link);
    if (read.ok) void this.router.navigate(['/class/results', link]);
    else this.problem.set(read.text);
  }
}
