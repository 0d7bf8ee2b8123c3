import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { firstOf, type SchoolClass } from 'guess-the-word/records';
import { Collecting } from '../live/teacher/collecting';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { NO_CLASS } from '../addresses';
import { ClassStore } from '../class-store';
import { messages as common } from '../messages';
import { NotHere } from '../not-here';
import { Removed } from '../removed';
import { CodesForm } from '../results/codes-form';
import { HardWords } from '../results/hard-words';
import { UnmatchedResults } from '../results/unmatched-results';
import { ClassForm } from './class-form';
import { ExportButtons } from './export-buttons';
import { MarkbookTable } from './markbook-table';
import { messages } from './messages';
import { PupilHistory } from './pupil-history';

/** One class through the term, or one of its pupils. */
@Component({
  selector: 'app-markbook-page',
  imports: [
    ClassForm,
    CodesForm,
    Collecting,
    ExportButtons,
    HardWords,
    MarkbookTable,
    NotHere,
    PupilHistory,
    Removed,
    RouterLink,
    SayPipe,
    UnmatchedResults,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './markbook-page.html',
  styleUrl: '../results/report.css',
})
export class MarkbookPage {
  readonly id = input.required<string>();
  readonly pupil = input<string>();

  protected readonly m = messages;
  protected readonly c = common;
  private readonly store = inject(ClassStore);
  private readonly router = inject(Router);
  private readonly say = inject(Wording).say;

  protected readonly group = computed(() =>
    this.store.classes().find(({ id }) => id === this.id()),
  );
  protected readonly isHere = computed(
    () => this.store.isLoaded() && (this.id() === NO_CLASS || this.group()),
  );
  protected readonly name = computed(() => this.group()?.name ?? this.say(common.noClass));
  protected readonly book = computed(() =>
    this.store.markbook(this.group(), this.store.assignmentsOf(this.group())),
  );
  protected readonly row = computed(() => this.book().pupils.find(({ id }) => id === this.pupil()));
  protected readonly firstTries = computed(() =>
    (this.row() ? [this.row()!] : this.book().pupils).flatMap(({ tries }) => firstOf(tries)),
  );
  protected readonly print = () => print();

  protected async remove(group: SchoolClass): Promise<void> {
    await this.store.removeClass(group);
    await this.router.navigate(['/class/results']);
  }
}
