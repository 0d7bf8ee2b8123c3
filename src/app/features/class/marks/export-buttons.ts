import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { markbookOf, summarizeGo } from 'guess-the-word/classroom';
import type { Say, Text } from 'guess-the-word/engine';
import { cleanText, writeCsv } from 'guess-the-word/words';
import { download } from '../../../core/browser/download';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { choicesOf, SelectField } from '../../../shared/fields/select-field';
import { ClassHomes } from '../home/class-homes';
import { messages as common } from '../messages';
import { markbookMessages as messages } from './messages';
import { injectCountsTries } from './score-text';
import { assignmentRows, markbookRows } from './sheets';
import { WordMarks } from './word-marks';
import { WORKBOOK_TYPE, writeWorkbook } from './write-workbook';

@Component({
  selector: 'app-export-buttons',
  imports: [SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'row no-print' },
  template: `
    <button class="small" type="button" (click)="print()">{{ c.print | say }}</button>
    <button class="small" type="button" (click)="export('xlsx')">{{ m.exportExcel | say }}</button>
    <span class="row">
      <button class="small" type="button" (click)="export('csv')">{{ m.exportCsv | say }}</button>
      <app-select-field
        hideLabel
        [label]="m.separator"
        [choices]="separators"
        [value]="separator"
        (changed)="separator = $event"
      />
    </span>
    @if (failure(); as failure) {
      <p class="notice error" role="alert">{{ failure | say }}</p>
    }
  `,
  styles: `
    span.row {
      column-gap: 0.35rem;
    }
    app-select-field {
      font-size: 0.875em;
    }
  `,
})
export class ExportButtons {
  readonly name = input.required<string>();
  readonly classId = input.required<string>();
  /** Without one, the whole markbook. */
  readonly assignmentId = input<string>();

  protected readonly m = messages;
  protected readonly c = common;
  private readonly homes = inject(ClassHomes);
  private readonly wording = inject(Wording);
  private readonly countsTries = injectCountsTries();
  /** A cell is on its own, so it needs none of the marks that keep a name's direction apart. */
  private readonly say: Say = (text) => cleanText(this.wording.say(text));
  protected readonly failure = signal<Text | null>(null);
  protected readonly separators = choicesOf({ ',': messages.commas, ';': messages.semicolons });
  /** Excel parts columns with semicolons where the comma is the decimal sign. */
  protected separator: ',' | ';' = (0.5).toLocaleString(navigator.language).includes(',')
    ? ';'
    : ',';
  protected readonly print = () => print();

  protected async export(kind: 'xlsx' | 'csv'): Promise<void> {
    this.failure.set(null);
    const sheets = await this.sheets();
    if (!Array.isArray(sheets)) return this.failure.set(sheets.text);
    const file = `${this.name().replace(/[\\/:*?"<>|]+/g, ' ')}.${kind}`;
    if (kind === 'xlsx') download(file, writeWorkbook(sheets), WORKBOOK_TYPE);
    else download(file, writeCsv(sheets[0]!.rows, this.separator), 'text/csv');
  }

  /** Asked for afresh: a tab that has slept may not have heard of the latest results. */
  private async sheets() {
    const [classId, only] = [this.classId(), this.assignmentId()];
    const details = await this.homes.request('class', { classId });
    if (!details.ok) return details;
    const wanted = details.assignments.filter(({ id }) => !only || id === only);
    const assignmentIds = wanted.map(({ id }) => id);
    const loaded = await this.homes.request('marks', { classId, assignmentIds });
    if (!loaded.ok) return loaded;

    const book = markbookOf(details.class, wanted, loaded.goes.map(summarizeGo), Date.now());
    const groups = details.class.groups;
    const source = { book, groups, say: this.say, countsTries: this.countsTries };
    const marks = new WordMarks(loaded);
    const each = book.assignments.map(({ name }, at) => ({
      name,
      rows: assignmentRows(source, at, marks),
    }));
    return only ? each : [{ name: this.say(common.markbook), rows: markbookRows(source) }, ...each];
  }
}
