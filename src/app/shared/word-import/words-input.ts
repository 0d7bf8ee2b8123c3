import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { mediaIdsOf } from 'guess-the-word/records';
import { cleanText, readingText, type How, type Reading } from 'guess-the-word/words';
import { SayPipe } from '../../core/languages/say-pipe';
import { Draft } from '../fields/draft';
import { FileButton } from '../fields/file-button';
import { Verbatim } from '../fields/verbatim';
import { MediaImport, MOST_FROM_PACKAGE } from '../media/media-import';
import { messages as media } from '../media/messages';
import {
  BackgroundReader,
  isLong,
  type Outcome,
  type ReadChoices,
  type Source,
} from './background-reader';
import { messages } from './messages';
import { ReadingControls } from './reading-controls';
import { ReadingPreview } from './reading-preview';
import type { Notation } from './right-answers';

/** Words from a paste box or a file, with a preview of how they are read. */
@Component({
  selector: 'app-words-input',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FileButton, ReadingControls, ReadingPreview, SayPipe, Verbatim],
  templateUrl: './words-input.html',
  styles: `
    textarea {
      resize: vertical;
    }
    .source {
      min-width: 0;
    }
  `,
  host: { class: 'stack' },
})
export class WordsInput {
  /** A file to start with. There is then no paste box. */
  readonly file = input<File>();
  /** Names this place. What is typed here is then still here after a reload or Back. */
  readonly draft = input<string>();
  readonly notation = input.required<Notation>();
  readonly fileOpened = output();
  /** Other words have taken the place of the last, so what was said of those no longer holds. */
  readonly replaced = output();

  private readonly reader = new BackgroundReader(
    () => new Worker(new URL('./reader.worker', import.meta.url), { type: 'module' }),
  );
  private readonly fileButton = viewChild.required(FileButton);
  private readonly box = viewChild.required<ElementRef<HTMLTextAreaElement>>('box');

  protected readonly m = messages;
  protected readonly typed = new Draft(this.draft, 'words');
  private readonly longPaste = new Draft(this.draft, 'paste');
  private readonly keptChoices = new Draft(this.draft, 'choices');
  /** A file or a long paste. What was typed is still there once it is closed. */
  protected readonly opened = signal<Source | undefined>(undefined);
  private readonly source = computed(() => this.opened() ?? this.typed.text());
  protected readonly choices = signal<ReadChoices>({});
  protected readonly outcome = this.reader.outcome;
  protected readonly progress = this.reader.progress;

  /** A choice that fails must not take away the controls that can mend it. */
  protected readonly how = linkedSignal<{ how?: How; opened?: Source }, How | undefined>({
    source: () => ({ how: this.outcome()?.how, opened: this.opened() }),
    computation: ({ how, opened }, before) =>
      how ?? (before?.source.opened === opened ? before?.value : undefined),
  });
  protected readonly isSlow = computed(() => isLong(this.source()));
  protected readonly summary = computed(() => {
    const reading = this.reading();
    if (!reading) return this.progress() === null ? '' : messages.reading;
    const [count, skipped] = [reading.entries.length, reading.skipped.length];
    return skipped ? messages.foundAndSkipped({ count, skipped }) : messages.found({ count });
  });
  private readonly mediaImport = inject(MediaImport);
  protected readonly importing = signal<Text | null>(null);
  protected readonly mediaNote = computed(() =>
    mediaIdsOf(this.reading()?.entries ?? []).length > MOST_FROM_PACKAGE
      ? media.someLeftOut({ most: MOST_FROM_PACKAGE })
      : null,
  );
  protected readonly describe = readingText;

  readonly reading = computed(() => readingOf(this.outcome()));
  /** Whether leaving would lose words that were typed or pasted. */
  readonly isUnsaved = computed(() => !this.typed.isKept() || !this.longPaste.isKept());
  private readonly hasTyped = computed(() => this.typed.text().trim() !== '');
  readonly hasSource = computed(() => this.hasTyped() || this.opened() !== undefined);
  readonly fileName = computed(() => {
    const source = this.source();
    return typeof source === 'string' ? undefined : cleanText(source.name);
  });

  constructor() {
    effect(() => {
      const file = this.file();
      untracked(() => this.show(file ?? (this.longPaste.text() || undefined)));
    });
    inject(DestroyRef).onDestroy(() => this.reader.clear());
  }

  /** Waits for what is being read, so that the last key typed is not left out. */
  async finished(): Promise<Reading | undefined> {
    const [reading, source] = [readingOf(await this.reader.finished()), this.source()];
    if (reading?.how.format !== 'apkg' || typeof source === 'string') return reading;
    const all = [...reading.entries, ...reading.sections.flatMap(({ entries }) => entries)];
    const withMedia = await this.mediaImport.fromPackage(source, all, (text) =>
      this.importing.set(text),
    );
    this.importing.set(null);
    const sections = reading.sections.map((one) => ({
      ...one,
      entries: one.entries.map(withMedia),
    }));
    return { ...reading, sections, entries: reading.entries.map(withMedia) };
  }

  /** Puts away what was read. Text that waited behind a file was not, and comes back. */
  clear(): void {
    if (!this.opened()) this.type('');
    this.close();
  }

  protected close(): void {
    this.open(undefined);
    this.fileButton().focus();
  }

  protected onEdit({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): void {
    if (value === '' || selectionEnd - selectionStart < value.length) return;
    this.choices.set({});
    this.replaced.emit();
  }

  protected type(text: string): void {
    this.typed.set(text);
    if (!this.hasTyped()) this.replaced.emit();
    this.choose(this.hasTyped() ? this.choices() : {});
  }

  protected choose(options: ReadChoices): void {
    const source = this.source();
    const isText = typeof source === 'string';
    this.choices.set(options);
    if (isText)
      this.keptChoices.set(Object.keys(options).length > 0 ? JSON.stringify(options) : '');
    if (isText && source.trim() === '') this.reader.clear();
    else this.reader.read({ source, options });
  }

  protected onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (!isLong(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.box().nativeElement;
    this.open(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
    this.fileButton().focus();
  }

  protected onFile(file: File): void {
    this.open(file);
    this.fileOpened.emit();
    this.fileButton().focus();
  }

  private open(source: Source | undefined): void {
    if (typeof source === 'string' || typeof this.opened() === 'string') this.keptChoices.set('');
    this.replaced.emit();
    this.show(source);
  }

  private show(source: Source | undefined): void {
    this.reader.clear();
    this.opened.set(source);
    this.longPaste.set(typeof source === 'string' ? source : '');
    this.choose(source instanceof File ? {} : JSON.parse(this.keptChoices.text() || '{}'));
  }
}

function readingOf(outcome: Outcome | undefined): Reading | undefined {
  return outcome?.ok ? outcome : undefined;
}
