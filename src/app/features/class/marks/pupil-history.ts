import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { goesIn, markbookOf, problem, shareOf, type GoSummary } from 'guess-the-word/classroom';
import { SayPipe } from '../../../core/languages/say-pipe';
import { workPath } from '../addresses';
import { DayPipe } from '../day-pipe';
import type { ClassView } from '../home/class-homes';
import { messages as common } from '../messages';
import { NotHere } from '../not-here';
import { HardWords } from './hard-words';
import { markbookMessages } from './messages';
import { ScoreText } from './score-text';
import { injectWordMarks } from './word-marks';

/** One pupil's assignments in order, each as a bar with a mark at the class's average. */
@Component({
  selector: 'app-pupil-history',
  imports: [DayPipe, HardWords, NotHere, RouterLink, SayPipe, ScoreText],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './pupil-history.html',
  styleUrls: ['./report.css', './pupil-history.css'],
})
export class PupilHistory {
  readonly view = input.required<ClassView>();
  readonly rowId = input.required<string>();

  protected readonly m = markbookMessages;
  protected readonly c = common;
  protected readonly workPath = workPath;
  protected readonly shareOf = shareOf;
  protected readonly gone = problem('no-such-pupil');
  protected readonly print = () => print();

  private readonly book = computed(() => {
    const { class: schoolClass, assignments, goes } = this.view();
    return markbookOf(schoolClass, assignments, goes, Date.now());
  });
  protected readonly row = computed(() => this.book().rows.find(({ id }) => id === this.rowId()));
  protected readonly weeks = computed(() =>
    this.book().assignments.flatMap((assignment, at) => {
      const cell = this.row()?.cells[at];
      const average = shareOf(this.book().averages[at]!);
      return cell ? [{ assignment, cell, goes: goesIn(cell), average }] : [];
    }),
  );
  private readonly marks = injectWordMarks(
    this.view,
    computed(() => {
      const pupil = this.row()?.pupil;
      const assignmentIds = this.weeks().map(({ assignment }) => assignment.id);
      return pupil ? { pupilId: pupil.id } : { assignmentIds };
    }),
  );
  protected readonly played = computed(
    () => this.marks()?.playedIn(this.weeks().flatMap(({ cell }) => cell.go ?? [])) ?? [],
  );

  protected missedIn(go: GoSummary): string[] {
    return (this.marks()?.of(go) ?? []).filter(({ mark }) => mark === null).map(({ word }) => word);
  }
}
