import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  resource,
} from '@angular/core';
import { markbookOf, type GoSummary } from 'guess-the-word/classroom';
import type { Assignment, WordMark } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { CheckboxField } from '../../../shared/fields/checkbox-field';
import { messages as options } from '../../../shared/options/messages';
import { Confirm } from '../../../shared/ui/confirm';
import { Action } from '../action';
import { ClassHomes, type ClassView } from '../home/class-homes';
import { ExportButtons } from '../marks/export-buttons';
import { markbookMessages, resultMessages } from '../marks/messages';
import { ScoreText } from '../marks/score-text';
import { WordMarks } from '../marks/word-marks';
import { keepLast } from '../teacher/watch-class';
import { Difference } from './difference';
import { teacherWeekMessages as m } from './messages';

/** Each answer under its word, to check and overrule before the test is given back. */
@Component({
  selector: 'app-test-marks',
  imports: [CheckboxField, Difference, ExportButtons, SayPipe, ScoreText],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack' },
  templateUrl: './test-marks.html',
  styleUrl: '../marks/grid.css',
  styles:
    'td button { width: 100%; border-color: transparent; background: none; box-shadow: none; font-weight: 650; white-space: nowrap }',
})
export class TestMarks {
  readonly view = input.required<ClassView>();
  readonly test = input.required<Assignment>();

  protected readonly m = m;
  protected readonly b = markbookMessages;
  protected readonly r = resultMessages;
  protected readonly o = options;
  protected readonly action = new Action();
  private readonly homes = inject(ClassHomes);
  private readonly confirm = inject(Confirm);
  /** An answer can change with no change of the score, so they are read anew each time. */
  private readonly answers = keepLast(
    resource({
      params: () => ({ view: this.view(), id: this.test().id }),
      loader: ({ params }) =>
        this.homes.request('marks', { classId: params.view.class.id, assignmentIds: [params.id] }),
    }).value,
  );
  protected readonly summary = computed(() =>
    this.view().assignments.find(({ id }) => id === this.test().id)!,
  );
  protected readonly rows = computed(() => {
    const [view, answers] = [this.view(), this.answers()];
    const marks = answers && new WordMarks(answers);
    return markbookOf(view.class, [this.summary()], view.goes, Date.now()).rows.flatMap(
      ({ id, name, cells: [cell] }) => {
        const own = (cell?.go && marks?.of(cell.go)) || [];
        return cell
          ? {
              id,
              name,
              cell,
              marks: this.test().entries.map((entry) =>
                own.find(({ word }) => word === entry.word),
              ),
            }
          : [];
      },
    );
  });

  protected overrule(
    { classId, assignmentId, id }: GoSummary,
    { word, mark }: WordMark,
    { detail: clicks }: MouseEvent,
  ): void {
    if (clicks < 2)
      void this.action.run(() =>
        this.homes.request('overrule', { classId, assignmentId, id, word, isRight: mark === null }),
      );
  }

  protected countCapitals(capitalsCount: boolean): void {
    const { classId, id, settings } = this.test();
    void this.action.run(() =>
      this.homes.request('changeWork', {
        classId,
        changes: [{ id, settings: { ...settings, capitalsCount } }],
      }),
    );
  }

  protected async giveBack(): Promise<void> {
    const { classId, id } = this.test();
    if (await this.confirm.ask({ heading: m.giveBack, detail: m.giveBackCost, yes: m.giveBack })) {
      await this.action.run(() => this.homes.request('giveBack', { classId, id }));
    }
  }
}
