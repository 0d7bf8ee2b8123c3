import {
  afterNextRender,
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { isLanguage, type Text } from 'guess-the-word/engine';
import type { StoredList } from 'guess-the-word/records';
import { cleanText } from 'guess-the-word/words';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { Draft } from '../fields/draft';
import { LanguageField } from '../fields/language-field';
import { isSameEntries, LONGEST_NAME, suggestName } from '../../core/lists/list-labels';
import { ListStore } from '../../core/lists/list-store';
import { messages } from './messages';
import { WordsInput } from './words-input';

/** Turns pasted rows or a file into one of My lists. It never changes a list that is there. */
@Component({
  selector: 'app-list-import',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LanguageField, SayPipe, WordsInput],
  templateUrl: './list-import.html',
  styles: `
    .field {
      flex: 0 1 18rem;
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
  /** A file that the user has chosen already. The button to save it then takes the focus. */
  readonly file = input<File>();
  /** Names this place. What is typed here is then still here after a reload or Back. */
  readonly draft = input<string>();
  readonly saved = output<StoredList>();

  private readonly store = inject(ListStore);
  private readonly say = inject(Wording).say;
  private readonly words = viewChild.required(WordsInput);
  private readonly button = viewChild<ElementRef<HTMLElement>>('button');
  private readonly languageField = viewChild(LanguageField);

  protected readonly m = messages;
  protected readonly typedName = new Draft(this.draft, 'name');
  protected readonly chosenLanguage = new Draft(this.draft, 'language');
  protected readonly isNaming = signal(false);
  protected readonly isSaving = signal(false);
  protected readonly wasAsked = signal(false);
  private readonly twins = computed(() => {
    const entries = this.words().reading()?.entries ?? [];
    return (this.store.lists() ?? []).filter((list) => isSameEntries(list.entries, entries));
  });
  protected readonly twin = computed(() => this.twins().at(0));
  protected readonly suggestedName = computed(() => {
    const taken = (this.store.lists() ?? []).map(({ name }) => name);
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
  protected readonly likelyLanguages = computed(
    () => this.words().reading()?.how.languageCandidates ?? [],
  );
  protected readonly longestName = LONGEST_NAME;

  /** Whether leaving would lose words that were typed. */
  readonly isUnsaved = computed(() => this.words().isUnsaved() && !this.twin());

  constructor() {
    // A file is no part of a draft, so its name and language must not pass to the next words.
    afterNextRender(() => this.words().hasSource() || this.forgetDetails());
    afterRenderEffect(() => {
      const button = this.button()?.nativeElement;
      // Someone who is trying one setting after another keeps their place.
      const isAdjusting = button?.ownerDocument.activeElement?.closest('details');
      if (this.file() && !isAdjusting) button?.focus({ preventScroll: true });
    });
  }

  protected async save(event: Event): Promise<void> {
    event.preventDefault();
    if (this.isSaving()) return;
    this.isSaving.set(true);
    const [reading] = await Promise.all([this.words().finished(), this.store.load()]);
    const language = this.language();
    if (reading && language) {
      const name = cleanText(this.typedName.text()) || this.suggestedName();
      const same = this.twins().find((twin) => twin.name === name && twin.language === language);
      const list = same ?? (await this.store.add({ name, language, entries: reading.entries }));
      this.clear();
      this.saved.emit(list);
    } else {
      this.wasAsked.set(true);
      this.languageField()?.focus();
    }
    this.isSaving.set(false);
  }

  private clear(): void {
    if (this.file()) return;
    this.words().clear();
    this.forgetDetails();
  }

  private forgetDetails(): void {
    this.typedName.set('');
    this.chosenLanguage.set('');
    this.isNaming.set(false);
    this.wasAsked.set(false);
  }
}
