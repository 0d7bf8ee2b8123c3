import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  inject,
  input,
  output,
} from '@angular/core';
import { goesIn, type GoSummary, type Markbook } from 'guess-the-word/classroom';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Pager, Pages } from '../../../shared/fields/pager';
import { messages as common } from '../messages';
import { injectRemoveGoes } from './go-actions';
import { markbookMessages, resultMessages } from './messages';
import { ScoreText } from './score-text';
import { wordsOf } from './sheets';
import type { WordMarks } from './word-marks';

/** Pupils against the words of a markbook's one assignment, with a row for each go. */
@Component({
  selector: 'app-marks-table',
  imports: [Pager, SayPipe, ScoreText],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './marks-table.html',
  styleUrls: ['./grid.css', './marks-table.css'],
  host: {
    class: 'stack',
    '(window:beforeprint)': 'showAllPupils(true)',
    '(window:afterprint)': 'showAllPupils(false)',
  },
})
export class MarksTable {
  readonly markbook = input.required<Markbook>();
  readonly marks = input.required<WordMarks>();
  readonly mismatched = output<GoSummary>();

  protected readonly m = resultMessages;
  protected readonly b = markbookMessages;
  protected readonly c = common;
  protected readonly remove = injectRemoveGoes();
  private readonly changes = inject(ChangeDetectorRef);
  protected readonly assignment = computed(() => this.markbook().assignments[0]!);
  private readonly id = computed(() => this.assignment().id);

  // Removing a result turns no page.
  protected readonly rows = new Pages(
    () =>
      this.markbook().rows.flatMap(({ name, pupil, cells }) =>
        goesIn(cells[0]).map((score) => ({
          name,
          score,
          // What a pupil played with their card is theirs.
          isMatched: pupil !== null && score.go.sender !== null,
          words: new Map(
            this.marks()
              .of(score.go)
              .map((mark) => [mark.word, mark]),
          ),
        })),
      ),
    this.id,
  );
  protected readonly words = new Pages(
    () =>
      wordsOf(
        this.id(),
        this.rows.all().map(({ score }) => score.go),
        this.marks(),
      ),
    this.id,
  );

  /** At once, since the browser lays out the paper as soon as the event is over. */
  protected showAllPupils(isPrinting: boolean): void {
    this.rows.showsAll.set(isPrinting);
    this.changes.detectChanges();
  }

  protected missedBy(word: string): number {
    const firstGoes = this.rows.all().filter(({ score }) => score.number === 1);
    return firstGoes.filter(({ words }) => words.get(word)?.mark === null).length;
  }
}
