import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  signal,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import { variantTexts } from 'guess-the-word/engine';
import { listDeck } from 'guess-the-word/learn';
import { type StoredList } from 'guess-the-word/records';
import { cleanText, writeWords } from 'guess-the-word/words';
import { LearnThese } from '../../../shared/learn/learn-these';
import { download } from '../../../core/browser/download';
import { PageTitle } from '../../../core/browser/page-title';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { VariantRegistry } from '../../../core/variants/variant-registry';
import { DeletedLists } from '../deleted-lists';
import { LanguageField } from '../../../shared/fields/language-field';
import { TextField } from '../../../shared/fields/text-field';
import { NotationFields } from '../../../shared/word-import/notation-fields';
import { exportName, languageName, LONGEST_NAME } from '../../../core/lists/list-labels';
import { injectLists, ListStore } from '../../../core/lists/list-store';
import { messages as listMessages } from '../messages';
import { UnsavedWork } from '../unsaved-work';
import { AddMany } from './add-many';
import { EntryForm } from './entry-form';
import { ListEditor } from './list-editor';
import { messages } from './messages';
import { Recorder } from './recorder';
import { Dialog } from '../../../shared/ui/dialog';
import { WordTable } from './word-table';
import { messages as importMessages } from '../../../shared/word-import/messages';

/** One of My lists: where to play it, and all that can be changed about it. */
@Component({
  selector: 'app-list-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    Dialog,
    Recorder,
    AddMany,
    EntryForm,
    LanguageField,
    LearnThese,
    NotationFields,
    RouterLink,
    SayPipe,
    TextField,
    WordTable,
  ],
  templateUrl: './list-page.html',
  styleUrl: './list-page.css',
})
export class ListPage extends UnsavedWork {
  /** From the route. */
  readonly id = input.required<string>();

  protected readonly m = messages;
  protected readonly imports = importMessages;
  protected readonly shared = listMessages;
  protected readonly store = inject(ListStore);
  protected readonly lists = injectLists();
  protected readonly hasFailed = toSignal(this.store.hasFailed$);
  private readonly deleted = inject(DeletedLists);
  private readonly router = inject(Router);
  private readonly wording = inject(Wording);
  private readonly entryForm = viewChild(EntryForm);
  private readonly addMany = viewChild(AddMany);
  private readonly wordTable = viewChild(WordTable);

  protected readonly variants = inject(VariantRegistry).variants.map((variant) => ({
    id: variant.id,
    name: variantTexts(variant).name,
  }));
  /** It stays when another tab deletes the list, and so does what was typed. */
  protected readonly editor = linkedSignal<
    { id: string; lists?: readonly StoredList[] },
    ListEditor | undefined
  >({
    source: () => ({ id: this.id(), lists: this.lists() }),
    computation: ({ id, lists }, before) => {
      if (before?.value?.list().id === id) return before.value;
      const list = lists?.find((stored) => stored.id === id);
      return list && new ListEditor(this.store, this.lists, list);
    },
  });
  protected readonly deck = computed(() => listDeck(this.editor()!.list()));
  protected readonly recordedCount = computed(
    () =>
      this.editor()!
        .list()
        .entries.filter(({ sound }) => sound).length,
  );
  protected readonly isRenaming = signal(false);
  protected readonly longestName = LONGEST_NAME;

  constructor() {
    super();
    const title = inject(PageTitle);
    effect(() => title.show(this.editor()?.list().name ?? listMessages.title));
  }

  isUnsaved(): boolean {
    const forms = [this.entryForm(), this.addMany(), this.wordTable()];
    return this.isRenaming() || this.editor()?.isSaving || forms.some((form) => form?.isUnsaved());
  }

  override async saved(): Promise<void> {
    await this.editor()?.saved();
  }

  protected rename(editor: ListEditor, field: TextField): void {
    const name = cleanText(field.current() ?? '');
    field.write(name || editor.list().name);
    if (name) void editor.set('name', name, (name) => messages.renamed({ name }));
    else editor.status.set(messages.needsName);
    this.isRenaming.set(false);
  }

  protected setLanguage(editor: ListEditor, language: string): void {
    void editor.set('language', language, (code) =>
      messages.languageSet({ language: languageName(code, this.wording.language()) }),
    );
  }

  protected setHintLanguage(editor: ListEditor, language: string | undefined): void {
    void editor.set('hintLanguage', language, (code) =>
      code
        ? messages.hintLanguageSet({ language: languageName(code, this.wording.language()) })
        : messages.hintsAreClues,
    );
  }

  protected setComma(editor: ListEditor, separates: boolean): void {
    void editor.set('commaSeparates', separates || undefined, (value) =>
      messages.commaSet({ separates: Boolean(value) }),
    );
  }

  protected async export(editor: ListEditor): Promise<void> {
    await editor.saved();
    const { name, entries, language, hintLanguage } = editor.list();
    download(exportName(name), writeWords(entries, language, hintLanguage), 'text/csv');
  }

  protected async delete(list: StoredList): Promise<void> {
    if (await this.router.navigate(['/lists'])) await this.deleted.delete([list]);
  }
}
