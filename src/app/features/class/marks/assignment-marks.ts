import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { goesIn, markbookOf, progressOf, type GoSummary } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassHomes, type ClassView } from '../home/class-homes';
import { CodesForm } from './codes-form';
import { ExportButtons } from './export-buttons';
import { injectRemoveGoes, keyOfGo } from './go-actions';
import { HardWords } from './hard-words';
import { MarksTable } from './marks-table';
import { resultMessages } from './messages';
import { UnmatchedResults } from './unmatched-results';
import { injectWordMarks } from './word-marks';

/** Who has done one assignment, and how. It shows nothing before the work has opened. */
@Component({
  selector: 'app-assignment-marks',
  imports: [CodesForm, ExportButtons, HardWords, MarksTable, SayPipe, UnmatchedResults],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './assignment-marks.html',
  styleUrl: './report.css',
})
export class AssignmentMarks {
  readonly view = input.required<ClassView>();
  readonly assignmentId = input.required<string>();

  protected readonly m = resultMessages;
  protected readonly remove = injectRemoveGoes();
  private readonly homes = inject(ClassHomes);
  protected readonly failure = signal<Text | null>(null);

  protected readonly book = computed(() => {
    const { class: schoolClass, assignments, goes } = this.view();
    const own = assignments.filter(({ id }) => id === this.assignmentId());
    return markbookOf(schoolClass, own, goes, Date.now());
  });
  protected readonly progress = computed(() => progressOf(this.book(), 0));
  protected readonly goes = computed(() =>
    this.book().rows.flatMap(({ cells }) => goesIn(cells[0]).map(({ go }) => go)),
  );
  protected readonly marks = injectWordMarks(
    this.view,
    computed(() => ({ assignmentIds: [this.assignmentId()] })),
  );
  protected readonly played = computed(
    () => this.marks()?.playedIn(this.book().rows.flatMap(({ cells }) => cells[0]?.go ?? [])) ?? [],
  );

  protected async unmatch(go: GoSummary): Promise<void> {
    const reply = await this.homes.request('matchGo', { ...keyOfGo(go), pupilId: null });
    this.failure.set(reply.ok ? null : reply.text);
  }
}
