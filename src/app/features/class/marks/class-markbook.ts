import { teacherWeekMessages } from '../week/messages';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { markbookOf } from 'guess-the-word/classroom';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { SelectField } from '../../../shared/fields/select-field';
import { classPath } from '../addresses';
import type { ClassView } from '../home/class-homes';
import { messages as common } from '../messages';
import { Removed } from '../removed';
import { CodesForm } from './codes-form';
import { ExportButtons } from './export-buttons';
import { HardWords } from './hard-words';
import { MarkbookTable } from './markbook-table';
import { markbookMessages } from './messages';
import { UnmatchedResults } from './unmatched-results';
import { injectWordMarks } from './word-marks';

/** A term's worth, which also fits a sheet of paper. */
const COLUMNS = 12;

@Component({
  selector: 'app-class-markbook',
  imports: [
    CodesForm,
    ExportButtons,
    HardWords,
    MarkbookTable,
    Removed,
    RouterLink,
    SayPipe,
    SelectField,
    UnmatchedResults,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './class-markbook.html',
  styleUrl: './report.css',
})
export class ClassMarkbook {
  readonly view = input.required<ClassView>();
  readonly groupId = input.required<string | null>();

  protected readonly m = markbookMessages;
  protected readonly w = teacherWeekMessages;
  protected readonly c = common;
  protected readonly classPath = classPath;
  private readonly router = inject(Router);
  private readonly say = inject(Wording).say;

  protected readonly name = computed(() => this.view().class.name || this.say(common.noClass));
  protected readonly groups = computed(() => [
    { value: null, label: markbookMessages.everyone },
    ...this.view().class.groups.map(({ id, name }) => ({ value: id, label: name })),
  ]);
  protected readonly book = computed(() => {
    const { class: whole, assignments, goes } = this.view();
    const pupils = whole.pupils.filter(({ groupId }) => groupId === this.groupId());
    if (this.groupId() === null || pupils.length === 0) {
      return markbookOf(whole, assignments, goes, Date.now());
    }
    const ids = new Set<string | null>(pupils.map(({ id }) => id));
    const own = goes.filter(({ pupilId }) => ids.has(pupilId));
    const played = new Set(own.map(({ assignmentId }) => assignmentId));
    const theirs = assignments.filter(
      ({ id, pupilIds }) => played.has(id) || pupilIds.some((pupilId) => ids.has(pupilId)),
    );
    return markbookOf({ ...whole, pupils }, theirs, own, Date.now());
  });

  /** Counted back from the latest work. */
  protected readonly page = linkedSignal({ source: this.groupId, computation: () => 0 });
  protected readonly columns = computed(() => {
    const places = this.book().assignments.map((_, at) => at);
    const end = Math.max(1, places.length - this.page() * COLUMNS);
    return places.slice(Math.max(0, end - COLUMNS), end);
  });
  protected readonly shownIds = computed(() =>
    this.columns().map((at) => this.book().assignments[at]!.id),
  );
  private readonly marks = injectWordMarks(
    this.view,
    computed(() => ({ assignmentIds: this.shownIds() })),
  );
  protected readonly played = computed(() => {
    const firstGoes = this.book().rows.flatMap(({ cells }) =>
      this.columns().flatMap((at) => cells[at]?.go ?? []),
    );
    return this.marks()?.playedIn(firstGoes) ?? [];
  });

  protected chooseGroup(group: string | null): void {
    void this.router.navigate([], { queryParams: { group }, replaceUrl: true });
  }
}
