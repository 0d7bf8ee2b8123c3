import {
  ChangeDetectionStrategy,
  Component,
  effect,
  input,
  linkedSignal,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormControl, FormGroup } from '@angular/forms';
import type { Entry, Text } from 'guess-the-word/engine';
import { isSameEntry } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { FORMS } from '../../../shared/fields/forms';
import { TextField } from '../../../shared/fields/text-field';
import { RightAnswers } from '../../../shared/word-import/right-answers';
import { addEntry, changeEntry } from './edits';
import type { ListEditor } from './list-editor';
import { messages } from './messages';
import { PictureField } from './picture-field';

/** Adds a word, or changes one. What is refused stays in its fields, beside the reason. */
@Component({
  selector: 'app-entry-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FORMS, PictureField, RightAnswers, SayPipe, TextField],
  templateUrl: './entry-form.html',
  styles: `
    .field {
      flex: 1 1 9rem;
    }
    .hint {
      flex: 2 1 13rem;
    }
  `,
  host: { class: 'stack' },
})
export class EntryForm {
  readonly editor = input.required<ListEditor>();
  /** The one to change. */
  readonly entry = input<Entry>();
  readonly saved = output();

  protected readonly m = messages;
  protected readonly form = new FormGroup({
    word: new FormControl('', { nonNullable: true }),
    hint: new FormControl('', { nonNullable: true }),
    example: new FormControl('', { nonNullable: true }),
    picture: new FormControl('', { nonNullable: true }),
  });
  protected readonly typed = toSignal(this.form.valueChanges, { initialValue: this.form.value });
  /** Once another tab has taken the word away, what was typed can only be added. */
  protected readonly changing = linkedSignal(this.entry);
  protected readonly problem = signal<Text>('');
  private readonly wordField = viewChild.required<TextField>('word');
  private isSaving = false;

  constructor() {
    effect(() => this.form.setValue(this.untouched()));
  }

  isUnsaved(): boolean {
    return !this.holds(this.untouched());
  }

  protected async save(): Promise<void> {
    const [typed, entry] = [this.form.getRawValue(), this.changing()];
    const wanted = {
      word: typed.word,
      hint: typed.hint || null,
      example: typed.example || undefined,
      picture: typed.picture.trim() || undefined,
    };
    if (this.isSaving) return;
    this.isSaving = true;
    this.problem.set('');
    const problem = await this.editor().edit(entry ? changeEntry(entry, wanted) : addEntry(wanted));
    this.isSaving = false;
    if (problem?.code === 'gone') this.changing.set(undefined);
    if (problem) return this.problem.set(problem.message);
    // A long list takes a moment to store, and the next word may be under way by then.
    if (!entry && this.holds(typed)) {
      this.form.reset();
      this.wordField().focus();
    }
    this.saved.emit();
  }

  private untouched() {
    const { word = '', hint, example = '', picture = '' }: Partial<Entry> = this.entry() ?? {};
    return { word, hint: hint ?? '', example, picture };
  }

  private holds(entry: Entry): boolean {
    return isSameEntry(this.form.getRawValue(), entry);
  }
}
