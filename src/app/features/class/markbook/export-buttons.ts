import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import type { Say } from 'guess-the-word/engine';
import type { Assignment, Markbook, SchoolClass } from 'guess-the-word/records';
import { cleanText, writeCsv } from 'guess-the-word/words';
import { download } from '../../../core/browser/download';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { ClassStore } from '../class-store';
import { messages as common } from '../messages';
import { messages } from './messages';
import { assignmentRows, markbookRows } from './sheets';
import { WORKBOOK_TYPE, writeWorkbook } from './write-workbook';

@Component({
  selector: 'app-export-buttons',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'row no-print' },
  template: `
    <button class="small" type="button" (click)="print()">{{ c.print | say }}</button>
    <button class="small" type="button" (click)="export('xlsx')">{{ m.exportExcel | say }}</button>
    <span class="row">
      <button class="small" type="button" (click)="export('csv')">{{ m.exportCsv | say }}</button>
      <select #select [attr.aria-label]="m.separator | say" (change)="choose(select.value)">
        <option value="," [selected]="separator === ','">{{ m.commas | say }}</option>
        <option value=";" [selected]="separator === ';'">{{ m.semicolons | say }}</option>
      </select>
    </span>
    @if (hasFailed()) {
      <p class="notice error" role="alert">{{ m.notExported | say }}</p>
    }
  `,
  styles: `
    span.row {
      column-gap: 0.35rem;
    }
    select {
      min-height: 2rem;
      padding-block: 0;
      font-size: 0.875em;
    }
  `,
})
export class ExportButtons {
  readonly name = input.required<string>();
  readonly group = input.required<SchoolClass | undefined>();
  /** Without one, the whole markbook. */
  readonly assignment = input<Assignment>();

  protected readonly m = messages;
  protected readonly c = common;
  private readonly store = inject(ClassStore);
  private readonly wording = inject(Wording);
  /** A cell is on its own, so it needs none of the marks that keep a name's direction apart. */
  private readonly say: Say = (text) => cleanText(this.wording.say(text));
  protected readonly hasFailed = signal(false);
  /** Excel parts columns with semicolons where the comma is the decimal sign. */
  protected separator: ',' | ';' = (0.5).toLocaleString(navigator.language).includes(',')
    ? ';'
    : ',';
  protected readonly print = () => print();

  protected choose(separator: string): void {
    this.separator = separator === ';' ? ';' : ',';
  }

  protected async export(kind: 'xlsx' | 'csv'): Promise<void> {
    this.hasFailed.set(false);
    try {
      // A tab that has slept may not have heard of the latest results.
      await this.store.read();
    } catch {
      return this.hasFailed.set(true);
    }
    const sheets = this.sheetsOf(this.markbook());
    const file = `${this.name().replace(/[\\/:*?"<>|]+/g, ' ')}.${kind}`;
    if (kind === 'xlsx') download(file, writeWorkbook(sheets), WORKBOOK_TYPE);
    else download(file, writeCsv(sheets[0]!.rows, this.separator), 'text/csv');
  }

  private markbook(): Markbook {
    const group = this.store.classes().find(({ id }) => id === this.group()?.id);
    const only = this.assignment()?.id;
    const assignments = this.store.assignmentsOf(group).filter(({ id }) => !only || id === only);
    return this.store.markbook(group, assignments);
  }

  private sheetsOf(book: Markbook) {
    const each = book.assignments.map(({ name }, at) => ({
      name,
      rows: assignmentRows(book, at, this.say),
    }));
    if (this.assignment()) return each;
    return [{ name: this.say(common.markbook), rows: markbookRows(book, this.say) }, ...each];
  }
}
