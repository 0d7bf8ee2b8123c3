import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  input,
  output,
  viewChild,
} from '@angular/core';
import type { Entry } from 'guess-the-word/engine';
import type { Suggestion } from 'guess-the-word/words';
import { SayPipe } from '../../core/languages/say-pipe';
import { Pager, Pages } from '../fields/pager';
import type { Outcome, ReadChoices } from './background-reader';
import { RightAnswers, type Notation } from './right-answers';
import { messages } from './messages';

/** What the reader made of a file: its doubts with their fixes, the words, and the skipped lines. */
@Component({
  selector: 'app-reading-preview',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Pager, RightAnswers, SayPipe],
  templateUrl: './reading-preview.html',
  styleUrl: './reading-preview.css',
})
export class ReadingPreview {
  readonly outcome = input.required<Outcome>();
  readonly choices = input.required<ReadChoices>();
  readonly notation = input.required<Notation>();
  readonly chosen = output<ReadChoices>();

  protected readonly m = messages;
  /** With the name of each section at its first word. */
  protected readonly words = new Pages((): readonly (Entry & { section?: string })[] => {
    const outcome = this.outcome();
    if (!outcome.ok) return [];
    if (outcome.sections.length < 2) return outcome.entries;
    return outcome.sections.flatMap(({ name, entries }) =>
      entries.map((entry, at) => (at === 0 ? { ...entry, section: name } : entry)),
    );
  });
  protected readonly skipped = new Pages(() => this.outcome().skipped ?? []);
  protected readonly hasHints = computed(() =>
    this.words.all().some(({ hint, example }) => hint ?? example),
  );
  /** A skipped header or comment is no surprise, but a skipped word is. */
  protected readonly hasLostWords = computed(() =>
    this.skipped.all().some(({ code }) => /^(no-|long-|repeat)/.test(code)),
  );
  private readonly preview = viewChild.required<ElementRef<HTMLElement>>('preview');

  protected follow({ options }: Suggestion): void {
    // The button goes once its advice is taken.
    this.preview().nativeElement.focus();
    // Sheets that were ticked would stand above the one that is suggested.
    const sheets = 'sheet' in options ? undefined : this.choices().sheets;
    this.chosen.emit({ ...this.choices(), sheets, ...options });
  }
}
