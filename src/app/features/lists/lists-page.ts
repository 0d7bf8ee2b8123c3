import { NgTemplateOutlet } from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  ElementRef,
  inject,
  Injector,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import type { Text } from 'guess-the-word/engine';
import { listDeck } from 'guess-the-word/learn';
import { type StoredList } from 'guess-the-word/records';
import { LearnThese } from '../../shared/learn/learn-these';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { DeletedLists } from './deleted-lists';
import { ListImport } from '../../shared/word-import/list-import';
import { byName, foldersOf, languageName } from '../../core/lists/list-labels';
import { injectLists, ListStore } from '../../core/lists/list-store';
import { TextField } from '../../shared/fields/text-field';
import { searchable } from './editor/search';
import { MediaStore } from '../../core/media/media-store';
import { messages } from './messages';
import { UnsavedWork } from './unsaved-work';

/** With more than these, a search helps. */
const FEW_LISTS = 12;

@Component({
  selector: 'app-lists-page',
  imports: [LearnThese, ListImport, NgTemplateOutlet, RouterLink, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './lists-page.html',
  styleUrl: './lists-page.css',
})
export class ListsPage extends UnsavedWork {
  protected readonly m = messages;
  protected readonly store = inject(ListStore);
  protected readonly deleted = inject(DeletedLists);
  protected readonly lists = injectLists();
  protected readonly hasFailed = toSignal(this.store.hasFailed$);
  protected readonly query = signal('');
  /** The folders that the user has opened. */
  protected readonly opened = signal<readonly string[]>([]);
  protected readonly cards = computed(() => {
    const lists = this.lists() ?? [];
    const gone = this.deleted.lists().filter(({ id }) => !lists.some((list) => list.id === id));
    return [...lists, ...gone]
      .sort(byName)
      .map((list) => ({ ...list, list, deck: listDeck(list), isDeleted: gone.includes(list) }));
  });
  protected readonly areMany = computed(() => this.cards().length > FEW_LISTS);
  private readonly texts = computed(() =>
    this.cards().map(({ name, source, entries }) =>
      searchable([name, source?.name, ...entries.map(({ word }) => word)].join('\n')),
    ),
  );
  protected readonly matching = computed(() => {
    const query = searchable(this.query().trim());
    return query ? this.cards().filter((_, at) => this.texts()[at]!.includes(query)) : this.cards();
  });
  protected readonly singles = computed(() => this.matching().filter(({ source }) => !source));
  protected readonly folders = computed(() =>
    foldersOf(this.matching()).map((folder) => ({
      ...folder,
      present: folder.lists.flatMap(({ list, isDeleted }) => (isDeleted ? [] : list)),
    })),
  );

  private readonly wording = inject(Wording);
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;
  private readonly newList = viewChild.required(ListImport);

  constructor() {
    super();
    void inject(MediaStore).sweep();
    inject(DestroyRef).onDestroy(() => this.deleted.clear());
    // Here or on its own page, a deleted list takes the focused button with it.
    const justDeleted = computed(() => {
      const [last] = this.deleted.lists();
      return this.cards().find(({ list, isDeleted }) => isDeleted && list === last)?.list;
    });
    effect(() => {
      const list = justDeleted();
      if (list) untracked(() => this.reveal(list, '[data-undo]'));
    });
  }

  isUnsaved(): boolean {
    return this.newList().isUnsaved();
  }

  protected summaryOf({ entries, language }: StoredList): Text {
    const count = entries.length;
    return messages.summary({ count, language: languageName(language, this.wording.language()) });
  }

  protected open({ id }: StoredList): void {
    void this.router.navigate(['/lists', id]);
  }

  protected async undo(list: StoredList): Promise<void> {
    await this.store.bringBack(list);
    this.reveal(list, 'a');
  }

  protected focus(selector: string): void {
    const focus = () => this.host.querySelector<HTMLElement>(selector)?.focus();
    afterNextRender(focus, { injector: this.injector });
  }

  protected setOpen(id: string, isOpen: boolean): void {
    this.opened.update((ids) => [...ids.filter((other) => other !== id), ...(isOpen ? [id] : [])]);
  }

  protected reveal({ id, source }: StoredList, selector: string): void {
    if (source) this.setOpen(source.id, true);
    this.focus(`[data-list="${CSS.escape(id)}"] ${selector}`);
  }
}
