import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  resource,
  signal,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormControl } from '@angular/forms';
import { LIMITS, problem } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { readRegister, type Register, type RegisterOptions } from 'guess-the-word/words';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { CheckboxField } from '../../../../shared/fields/checkbox-field';
import { FileButton } from '../../../../shared/fields/file-button';
import { FORMS } from '../../../../shared/fields/forms';
import { SelectField } from '../../../../shared/fields/select-field';
import { TextField } from '../../../../shared/fields/text-field';
import { messages as common } from '../../messages';
import { keepLast } from '../watch-class';
import { messages } from './messages';
import { registerRows, type Members, type RegisterRow } from './register-rows';

interface Failure {
  ok: false;
  text: Text;
}

/** A register from a paste or a file, with a preview. It keeps no draft, since these are names. */
@Component({
  selector: 'app-register-input',
  imports: [CheckboxField, FileButton, FORMS, SayPipe, SelectField, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  templateUrl: './register-input.html',
  styleUrl: '../teacher.css',
  styles: `
    .scroll {
      max-height: 20rem;
      border: 2px solid var(--line);
      border-radius: var(--radius);
      font-size: 0.9375rem;
    }
    th,
    td {
      padding-block: 0.25rem;
    }
    thead {
      position: sticky;
      top: 0;
      background: var(--well);
    }
    .fields {
      --column: 9rem;
      margin-top: 0.5rem;
    }
  `,
})
export class RegisterInput {
  readonly members = input<Members>({ pupils: [], groups: [] });

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly pasted = new FormControl('', { nonNullable: true });
  protected readonly file = signal<File | null>(null);
  private readonly text = toSignal(this.pasted.valueChanges, { initialValue: '' });
  private readonly source = computed(() => this.file() ?? (this.text().trim() && this.text()));
  /** Columns that were chosen for one register mean nothing in the next. */
  protected readonly options = linkedSignal({
    source: () => this.file() ?? this.text().split('\n', 1)[0],
    computation: (): RegisterOptions => ({}),
  });

  private readonly reading = computed(() => this.source() && read(this.source(), this.options()));
  private readonly outcome = resource({
    params: () => this.reading() || undefined,
    loader: ({ params }) => params,
  });
  private readonly last = keepLast(this.outcome.value);
  /** After a choice that finds nobody, the columns can still be chosen again. */
  protected readonly register = computed(() => (this.source() ? this.last() : undefined));
  protected readonly fault = computed(() => {
    const outcome = this.outcome.value();
    return outcome?.ok === false ? outcome.text : null;
  });
  protected readonly rows = computed(() =>
    this.fault() ? [] : registerRows(this.members(), this.register()?.pupils ?? []),
  );
  protected readonly newCount = computed(
    () => this.rows().filter(({ standing }) => standing === 'new').length,
  );
  protected readonly hasGroups = computed(() => this.rows().some(({ details }) => details.group));
  protected readonly hasIds = computed(() => this.rows().some(({ details }) => details.schoolId));
  protected readonly columns = computed(() =>
    (this.register()?.columns ?? []).map(({ number, name, samples }) => ({
      value: number,
      label: messages.column({ number, name: name ?? samples.slice(0, 2).join(', ') }),
    })),
  );
  protected readonly columnsOrNone = computed(() => [
    { value: 0, label: messages.noColumn },
    ...this.columns(),
  ]);
  protected readonly sheets = computed(() => [
    { value: '', label: messages.allSheets },
    ...(this.register()?.sheets ?? []).map((name) => ({ value: name, label: name })),
  ]);

  /** Waits for what is still being read. With nothing given, there are no rows. */
  async finished(): Promise<{ ok: true; rows: RegisterRow[] } | Failure> {
    const outcome = await this.reading();
    if (!outcome) return { ok: true, rows: [] };
    return outcome.ok ? { ok: true, rows: registerRows(this.members(), outcome.pupils) } : outcome;
  }

  clear(): void {
    this.file.set(null);
    this.pasted.reset();
  }

  protected choose(chosen: RegisterOptions): void {
    this.options.update((options) => ({ ...options, ...chosen }));
  }

  protected chooseName(place: 0 | 1, column: number): void {
    const [first = 0, ...rest] = this.options().nameColumns ?? this.register()!.nameColumns;
    const nameColumns = place === 0 ? [column, ...rest] : [first, column];
    this.choose({ nameColumns: [...new Set(nameColumns.filter(Boolean))] });
  }
}

async function read(source: string | File, options: RegisterOptions): Promise<Register | Failure> {
  const outcome = await readRegister(source, options);
  const most = LIMITS.pupilsAClass;
  return outcome.ok && outcome.pupils.length > most
    ? problem('too-many-pupils', { most })
    : outcome;
}
