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
  untracked,
  viewChild,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { Text } from 'guess-the-word/engine';
import { listDeck } from 'guess-the-word/learn';
import { type StoredList } from 'guess-the-word/records';
import { LearnThese } from '../../shared/learn/learn-these';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { DeletedLists } from './deleted-lists';
import { ListImport } from '../../shared/word-import/list-import';
import { byName, languageName } from '../../core/lists/list-labels';
import { ListStore } from '../../core/lists/list-store';
import { messages } from './messages';
import { UnsavedWork } from './unsaved-work';

@Component({
  selector: 'app-lists-page',
  imports: [LearnThese, ListImport, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './lists-page.html',
  styleUrl: './lists-page.css',
})
export class ListsPage extends UnsavedWork {
  protected readonly m = messages;
  protected readonly store = inject(ListStore);
  protected readonly deleted = inject(DeletedLists);
  protected readonly cards = computed(() => {
    const lists = this.store.lists() ?? [];
    const gone = this.deleted.lists().filter(({ id }) => !lists.some((list) => list.id === id));
    return [...lists, ...gone]
      .sort(byName)
      .map((list) => ({ list, deck: listDeck(list), isDeleted: gone.includes(list) }));
  });

  private readonly wording = inject(Wording);
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;
  private readonly newList = viewChild.required(ListImport);

  constructor() {
    super();
    inject(DestroyRef).onDestroy(() => this.deleted.clear());
    // Here or on its own page, a deleted list takes the focused button with it.
    const justDeleted = computed(() => {
      const [last] = this.deleted.lists();
      return this.cards().find(({ list, isDeleted }) => isDeleted && list === last)?.list;
    });
    effect(() => {
      const list = justDeleted();
      if (list) untracked(() => this.focusIn(list, '[data-undo]'));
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
    this.focusIn(list, 'a');
  }

  protected focus(selector: string): void {
    const focus = () => this.host.querySelector<HTMLElement>(selector)?.focus();
    afterNextRender(focus, { injector: this.injector });
  }

  private focusIn({ id }: StoredList, selector: string): void {
    this.focus(`[data-list="${CSS.escape(id)}"] ${selector}`);
  }
}
