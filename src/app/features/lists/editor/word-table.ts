import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  input,
  linkedSignal,
  signal,
  viewChild,
} from '@angular/core';
import type { Entry, Text } from 'guess-the-word/engine';
import type { WordRating } from 'guess-the-word/solver';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Pager, Pages } from '../../../shared/fields/pager';
import { TextField } from '../../../shared/fields/text-field';
import { FileButton } from '../../../shared/fields/file-button';
import { MediaImport } from '../../../shared/media/media-import';
import { Photo } from '../../../shared/media/photo';
import { Speak } from '../../../shared/speech/speak';
import { Dialog } from '../../../shared/ui/dialog';
import { RightAnswers } from '../../../shared/word-import/right-answers';
import { messages as listMessages } from '../messages';
import { addEntries, removeEntries, setMedia, type Edit } from './edits';
import { EntryForm } from './entry-form';
import type { ListEditor } from './list-editor';
import { messages } from './messages';
import { rowsOf, type Row } from './rows';
import { searchable } from './search';
import { SortButtons } from './sort-buttons';

const countPresent = (rows: readonly Row[]) => rows.filter(({ isRemoved }) => !isRemoved).length;

/** A list's words, to search, sort, change and remove. */
@Component({
  selector: 'app-word-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    FileButton,
    Photo,
    Speak,
    Dialog,
    EntryForm,
    Pager,
    RightAnswers,
    SayPipe,
    SortButtons,
    TextField,
  ],
  templateUrl: './word-table.html',
  styleUrl: './word-table.css',
  host: { class: 'stack' },
})
export class WordTable {
  readonly editor = input.required<ListEditor>();

  protected readonly m = messages;
  protected readonly query = signal('');
  protected readonly editing = signal<Entry | undefined>(undefined);
  protected readonly ratings = signal<ReadonlyMap<string, WordRating> | undefined>(undefined);
  private readonly removed = new Set<string>();
  private readonly rows = linkedSignal<readonly Entry[], Row[]>({
    source: () => this.editor().list().entries,
    computation: (entries, before) => rowsOf(entries, before?.value ?? [], this.removed),
  });
  private readonly texts = computed(() =>
    this.rows().map(({ entry }) =>
      searchable(`${entry.word}\n${entry.hint ?? ''}\n${entry.example ?? ''}`),
    ),
  );
  protected readonly pages = new Pages(() => {
    const query = searchable(this.query().trim());
    if (!query) return this.rows();
    const texts = this.texts();
    return this.rows().filter((_, at) => texts[at]!.includes(query));
  }, this.query);
  protected readonly found = computed(() => countPresent(this.pages.all()));
  protected readonly undoLabel = listMessages.undo;

  protected readonly editedPhoto = computed(
    () =>
      this.editor()
        .list()
        .entries.find(({ word }) => word === this.editing()?.word)?.photo,
  );
  protected readonly photoProblem = linkedSignal({
    source: this.editing,
    computation: (): Text | null => null,
  });

  private readonly media = inject(MediaImport);
  private readonly injector = inject(Injector);
  private readonly table = viewChild.required<ElementRef<HTMLElement>>('table');
  private readonly dialog = viewChild.required(Dialog);
  private readonly form = viewChild(EntryForm);
  private editedRow = 0;

  isUnsaved(): boolean {
    return this.form()?.isUnsaved() ?? false;
  }

  protected showRatings(ratings: readonly WordRating[]): void {
    this.ratings.set(new Map(ratings.map((rating) => [rating.word, rating])));
  }

  protected edit(entry: Entry, row: number): void {
    this.editing.set(entry);
    this.editedRow = row;
    this.dialog().open();
  }

  protected async setPhoto({ word }: Entry, file?: File): Promise<void> {
    const photo = file && (await this.media.photo(file));
    this.photoProblem.set(photo?.ok === false ? photo.text : null);
    if (photo?.ok !== false) await this.apply(setMedia(word, 'photo', photo?.id));
  }

  protected endEditing(): void {
    this.editing.set(undefined);
    this.focus('[data-edit]', this.editedRow);
  }

  protected async remove(entry: Entry, place: number): Promise<void> {
    this.removed.add(entry.word);
    await this.apply(removeEntries([entry]));
    this.focus('[data-undo]', place);
  }

  protected async bringBack(row: Row, place: number): Promise<void> {
    const ahead = this.rows().slice(0, this.rows().indexOf(row));
    await this.apply(addEntries([row.entry], countPresent(ahead)));
    this.focus('[data-edit]', place);
  }

  private async apply(edit: Edit): Promise<void> {
    const problem = await this.editor().edit(edit);
    if (problem) this.editor().status.set(problem.message);
  }

  private focus(button: string, place: number): void {
    this.afterRender(() => {
      const table = this.table().nativeElement;
      const buttons = table.querySelectorAll<HTMLElement>(button);
      (buttons[place] ?? table).focus({ preventScroll: true });
    });
  }

  private afterRender(work: () => void): void {
    afterNextRender(work, { injector: this.injector });
  }
}
