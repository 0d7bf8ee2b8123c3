import {
  afterNextRender,
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  input,
  output,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { FormControl, FormGroup, Validators } from '@angular/forms';
import { isLanguage, type Text } from 'guess-the-word/engine';
import type { StoredList } from 'guess-the-word/records';
import { cleanText, type Reading } from 'guess-the-word/words';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { Draft } from '../fields/draft';
import { FORMS } from '../fields/forms';
import { LanguageField } from '../fields/language-field';
import { messages as fields } from '../fields/messages';
import { TextField } from '../fields/text-field';
import { foldersOf, isSameEntries, LONGEST_NAME, suggestName } from '../../core/lists/list-labels';
import { injectLists, ListStore, type ListContent } from '../../core/lists/list-store';
import { newId } from '../../core/storage/new-id';
import { messages } from './messages';
import { NotationFields } from './notation-fields';
import { WordsInput } from './words-input';

/** Turns pasted rows or a file into My lists, one for each of its sections. It never changes a list that is there. */
@Component({
  selector: 'app-list-import',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FORMS, LanguageField, NotationFields, SayPipe, TextField, WordsInput],
  templateUrl: './list-import.html',
  styles: `
    .field {
      flex: 0 1 18rem;
    }
    .details {
      align-items: start;
    }
    form {
      display: contents;
    }
    /* The focused button shows without scrolling past the start of the preview. */
    .in-sight {
      position: sticky;
      bottom: calc(-1 * var(--gap));
      margin-block: -0.5rem calc(-1 * var(--gap));
      padding-block: 0.5rem var(--gap);
      background: var(--card);
    }
  `,
  host: { class: 'stack' },
})
export class ListImport {
  readonly saveLabel = input<Text>(messages.saveList);
  readonly saveAllLabel = input<Text>();
  /** False where the page's own button calls `save`. */
  readonly hasButton = input(true);
  /** A file that the user has chosen already. The button to save it then takes the focus. */
  readonly file = input<File>();
  /** Names this place. What is typed here is then still here after a reload or Back. */
  readonly draft = input<string>();
  readonly saved = output<StoredList>();
  /** In the file's order. */
  readonly savedAll = output<StoredList[]>();

  private readonly store = inject(ListStore);
  private readonly lists = injectLists();
  private readonly say = inject(Wording).say;
  private readonly words = viewChild.required(WordsInput);
  private readonly button = viewChild<ElementRef<HTMLElement>>('button');
  private readonly languageField = viewChild(LanguageField);

  protected readonly m = messages;
  protected readonly typedName = new Draft(this.draft, 'name');
  protected readonly chosenLanguage = new Draft(this.draft, 'language');
  protected readonly chosenHintLanguage = new Draft(this.draft, 'hint-language');
  protected readonly chosenComma = new Draft(this.draft, 'comma');
  protected readonly isNaming = signal(false);
  protected readonly isSaving = signal(false);
  protected readonly form = new FormGroup({
    name: new FormControl('', { nonNullable: true }),
    language: new FormControl<string | null>(null, Validators.required),
  });
  protected readonly hasSections = computed(
    () => (this.words().reading()?.sections.length ?? 0) > 1,
  );
  /** Whoever drops a file on a game wants to play it. */
  protected readonly prefersSections = computed(() => this.hasSections() && !this.file());
  private readonly twins = computed(() => {
    const entries = this.words().reading()?.entries ?? [];
    return (this.lists() ?? []).filter((list) => isSameEntries(list.entries, entries));
  });
  protected readonly twin = computed(() => this.twins().at(0));
  protected readonly suggestedName = computed(() => {
    const taken = (this.lists() ?? []).filter(({ source }) => !source).map(({ name }) => name);
    return (
      this.twin()?.name ??
      suggestName(this.words().fileName(), taken, this.say(messages.defaultName))
    );
  });
  /** Null where neither the file nor its letters settle it. */
  protected readonly language = computed(() => {
    const known = [
      this.chosenLanguage.text(),
      this.twin()?.language,
      this.words().reading()?.how.language,
    ];
    return known.find((code) => code && isLanguage(code)) ?? null;
  });
  protected readonly hintLanguage = computed(() => {
    const code =
      this.chosenHintLanguage.text() ||
      (this.twin()?.hintLanguage ?? this.words().reading()?.how.hintLanguage);
    return code && code !== 'none' && isLanguage(code) ? code : undefined;
  });
  protected readonly notation = computed(() => ({
    language: this.language() ?? 'en',
    ...(this.chosenComma.text() && { commaSeparates: true }),
  }));
  protected readonly chooseLanguage = fields.chooseLanguage;
  protected readonly longestName = LONGEST_NAME;

  /** Whether leaving would lose words that were typed. */
  readonly isUnsaved = computed(() => this.words().isUnsaved() && !this.twin());

  constructor() {
    // A file is no part of a draft, so its name and language must not pass to the next words.
    afterNextRender(() => this.words().hasSource() || this.forgetDetails());
    effect(() => {
      const [typed, language] = [this.typedName.text(), this.language()];
      const name = this.isNaming() ? typed : typed || this.suggestedName();
      untracked(() => this.form.setValue({ name, language }));
    });
    afterRenderEffect(() => {
      const button = this.button()?.nativeElement;
      // Someone who is trying one setting after another keeps their place.
      const isAdjusting = button?.ownerDocument.activeElement?.closest('details');
      if (this.file() && !isAdjusting) button?.focus({ preventScroll: true });
    });
  }

  /** As one list. Undefined if there are no words, or their language is still to be said. */
  save(): Promise<StoredList | undefined> {
    return this.keep(this.saved, async (content) => {
      const same = this.lists()?.find((list) => isAlike(list, content));
      return same ?? this.store.add(content);
    });
  }

  protected saveAll(): Promise<unknown> {
    return this.keep(this.savedAll, async ({ name, ...content }, { sections }) => {
      const id = newId();
      const wanted = sections.map(({ name: own, week, group, entries }, place) => ({
        ...content,
        name: own || name,
        entries,
        source: { id, name, place, week, ...(group && { group }) },
      }));
      const same = foldersOf(this.lists() ?? []).find(
        ({ name: kept, lists }) =>
          kept === name &&
          lists.length === wanted.length &&
          lists.every((list, at) => isAlike(list, wanted[at]!)),
      );
      return same?.lists ?? this.store.addAll(wanted);
    });
  }

  protected forgetLanguages(): void {
    for (const draft of [this.chosenLanguage, this.chosenHintLanguage, this.chosenComma])
      draft.set('');
    this.form.markAsUntouched();
  }

  private async keep<Kept>(
    kept: { emit(value: Kept): void },
    store: (content: ListContent, reading: Reading) => Promise<Kept>,
  ): Promise<Kept | undefined> {
    if (this.isSaving()) return undefined;
    this.isSaving.set(true);
    try {
      const [reading] = await Promise.all([this.words().finished(), this.store.load()]);
      if (!reading || !this.language()) {
        this.form.markAllAsTouched();
        return void this.languageField()?.focus();
      }
      const [name, hintLanguage] = [
        cleanText(this.typedName.text()) || this.suggestedName(),
        this.hintLanguage(),
      ];
      const details = { name, ...this.notation(), ...(hintLanguage && { hintLanguage }) };
      const stored = await store({ ...details, entries: reading.entries }, reading);
      this.clear();
      kept.emit(stored);
      return stored;
    } finally {
      this.isSaving.set(false);
    }
  }

  private clear(): void {
    if (this.file()) return;
    this.words().clear();
    this.forgetDetails();
  }

  private forgetDetails(): void {
    this.typedName.set('');
    this.isNaming.set(false);
    this.forgetLanguages();
  }
}

function isAlike(one: ListContent, other: ListContent): boolean {
  const details = ['name', 'language', 'hintLanguage', 'commaSeparates'] as const;
  return (
    details.every((key) => one[key] === other[key]) && isSameEntries(one.entries, other.entries)
  );
}
