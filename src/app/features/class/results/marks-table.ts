import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  inject,
  input,
  output,
} from '@angular/core';
import { firstOf, type ClassResult, type Markbook } from 'guess-the-word/records';
import { Pager, Pages } from '../../../shared/fields/pager';
import { SayPipe } from '../../../core/languages/say-pipe';
import { columnsOf } from '../markbook/sheets';
import { messages as common } from '../messages';
import { messages } from './messages';

/** Pupils against the words of a markbook's one assignment, with a row for each try. */
@Component({
  selector: 'app-marks-table',
  imports: [Pager, SayPipe],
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
  readonly removed = output<ClassResult>();
  readonly mismatched = output<ClassResult>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly assignment = computed(() => this.markbook().assignments[0]!);
  private readonly id = computed(() => this.assignment().id);

  // Removing a result turns no page.
  protected readonly rows = new Pages(
    () =>
      this.markbook().pupils.flatMap(({ name, tries }) => tries[0]!.map((one) => ({ name, one }))),
    this.id,
  );
  protected readonly words = new Pages(
    () =>
      columnsOf(
        this.assignment(),
        this.rows.all().map(({ one }) => one),
      ),
    this.id,
  );
  private readonly firstTries = computed(() =>
    this.markbook().pupils.flatMap(({ tries }) => firstOf(tries)),
  );

  private readonly changes = inject(ChangeDetectorRef);

  /** At once, since the browser lays out the paper as soon as the event is over. */
  protected showAllPupils(isPrinting: boolean): void {
    this.rows.showsAll.set(isPrinting);
    this.changes.detectChanges();
  }

  protected missedBy(word: string): number {
    return this.firstTries().filter(({ words }) => words.get(word)?.mark === null).length;
  }
}
