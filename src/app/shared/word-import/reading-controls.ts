import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import type { How } from 'guess-the-word/words';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { CheckboxField } from '../fields/checkbox-field';
import { SelectField } from '../fields/select-field';
import { TextField } from '../fields/text-field';
import type { ReadChoices } from './background-reader';
import {
  ANY_COLUMNS,
  columnsOf,
  layoutOf,
  LAYOUTS,
  OTHER_SEPARATOR,
  separatorOf,
  SEPARATORS,
  withColumn,
  withLayout,
  withSeparator,
} from './control-choices';
import { encodingChoices } from './encodings';
import { messages } from './messages';
import { SheetChoice } from './sheet-choice';

/** Shows each thing that the reader worked out, and lets the user say otherwise. */
@Component({
  selector: 'app-reading-controls',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CheckboxField, SayPipe, SelectField, SheetChoice, TextField],
  templateUrl: './reading-controls.html',
  styles: `
    details .stack {
      margin-top: 0.5rem;
    }
    .columns {
      --column: 12rem;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--column)), 1fr));
      gap: 0.5rem 0.75rem;
    }
  `,
  host: { class: 'stack' },
})
export class ReadingControls {
  /** Missing if the file could not be read at all. */
  readonly how = input.required<How | undefined>();
  readonly choices = input.required<ReadChoices>();
  readonly isFile = input.required<boolean>();
  readonly chosen = output<ReadChoices>();

  protected readonly m = messages;
  protected readonly lists = { LAYOUTS, SEPARATORS };
  private readonly wording = inject(Wording);
  protected readonly encodings = computed(() => encodingChoices(this.wording.language()));
  protected readonly format = computed(() => this.how()?.format ?? 'text');
  protected readonly layout = computed(() => layoutOf(this.choices(), this.how()));
  protected readonly separator = computed(() => separatorOf(this.choices(), this.how()));
  /** The box stays while its text passes through a listed separator, as ` - ` does through a space. */
  private readonly wantsOther = signal(false);
  protected readonly listedSeparator = computed(() => {
    const listed = SEPARATORS.find(({ value }) => value === this.separator());
    return listed && !this.wantsOther() ? listed.value : OTHER_SEPARATOR;
  });
  protected readonly hasEncoding = computed(
    () => !['xlsx', 'ods', 'docx', 'apkg'].includes(this.format()),
  );
  protected readonly columns = computed(() =>
    (this.how()?.columns ?? []).map((column) => {
      const { number } = column;
      const name = column.name ?? column.samples.join(', ').slice(0, 40);
      const label = name ? messages.column({ number, name }) : messages.emptyColumn({ number });
      return { value: String(number), label };
    }),
  );
  protected readonly hintColumns = computed(() => [
    ...this.columns(),
    { value: '0', label: messages.noHints },
  ]);
  protected readonly exampleColumns = computed(() => {
    const taken = columnsOf(this.how()!).map(String);
    const free = this.columns().filter(({ value }) => !taken.includes(value));
    return [...free, { value: '0', label: messages.noExamples }];
  });
  protected readonly columnsOf = columnsOf;

  protected change(changes: ReadChoices): void {
    this.chosen.emit({ ...this.choices(), ...changes });
  }

  protected chooseLayout(layout: string): void {
    this.wantsOther.set(false);
    this.chosen.emit(withLayout(layout, this.choices(), this.how()));
  }

  protected chooseSeparator(listed: string): void {
    this.wantsOther.set(listed === OTHER_SEPARATOR);
    if (listed !== OTHER_SEPARATOR) this.splitAt(listed);
  }

  protected typeSeparator(typed: string): void {
    this.wantsOther.set(true);
    this.splitAt(typed);
  }

  protected chooseColumn(role: 'word' | 'hint', column: string, how: How): void {
    this.chosen.emit(withColumn(role, Number(column), this.choices(), how));
  }

  protected chooseSheets(sheets: string[]): void {
    // Sections share their columns, and sheets may not.
    const afresh = this.how()?.hasSections ? {} : { ...ANY_COLUMNS, header: undefined };
    this.change({ ...afresh, sheet: undefined, sheets });
  }

  protected reset(): void {
    this.wantsOther.set(false);
    this.chosen.emit({});
  }

  private splitAt(separator: string): void {
    this.chosen.emit(withSeparator(separator, this.choices(), this.how()));
  }
}
