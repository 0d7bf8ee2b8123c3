import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { firstOf, withMatch, type Assignment, type ClassResult } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassStore } from '../class-store';
import { ExportButtons } from '../markbook/export-buttons';
import { messages as common } from '../messages';
import { CodesForm } from './codes-form';
import { HardWords } from './hard-words';
import { MarksTable } from './marks-table';
import { messages } from './messages';
import { UnmatchedResults } from './unmatched-results';

@Component({
  selector: 'app-assignment-results',
  imports: [CodesForm, ExportButtons, HardWords, MarksTable, SayPipe, UnmatchedResults],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './assignment-results.html',
  styleUrl: './report.css',
})
export class AssignmentResults {
  readonly assignment = input.required<Assignment>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly store = inject(ClassStore);
  protected readonly group = computed(() => this.store.classOf(this.assignment()));
  protected readonly book = computed(() => this.store.markbook(this.group(), [this.assignment()]));
  protected readonly results = computed(() =>
    this.book().pupils.flatMap(({ tries }) => tries.flat().map(({ result }) => result)),
  );
  protected readonly firstTries = computed(() =>
    this.book().pupils.flatMap(({ tries }) => firstOf(tries)),
  );
  protected readonly missing = computed(() =>
    this.book().pupils.filter(({ tries }) => tries.flat().length === 0),
  );

  protected unmatch(result: ClassResult): void {
    void this.store.changeClass(this.group()!.id, (group) => withMatch(group, result, null));
  }
}
