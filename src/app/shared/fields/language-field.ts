import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { languageChoices } from '../../core/lists/list-labels';
import { FieldNotes, provideField } from './field';
import { messages } from './messages';
import { Select, type Items } from './select-field';

const MOST_LIKELY = 6;

/** The language of some words, by its name in the interface's language. Null until one is chosen. */
@Component({
  selector: 'app-language-field',
  imports: [FieldNotes, SayPipe],
  providers: [provideField(() => LanguageField)],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './select-field.html',
})
export class LanguageField extends Select<string> {
  override readonly label = input<Text>(messages.language);
  /** Those whose alphabets spell the words. They come first. */
  readonly likely = input<readonly string[]>([]);

  protected readonly items = computed((): Items<string> => {
    const all = languageChoices(this.current() ?? 'en', this.wording.language());
    // The letters of `dog` fit dozens of languages, but a reader's own is the likeliest of them.
    const first = [this.wording.language(), 'en', ...this.likely()];
    const likely = [...new Set(first.filter((code) => this.likely().includes(code)))].slice(
      0,
      MOST_LIKELY,
    );
    return [
      {
        label: messages.likelyLanguages,
        choices: likely.flatMap((code) => all.filter(({ value }) => value === code)),
      },
      { label: messages.languages, choices: all.filter(({ value }) => !likely.includes(value)) },
    ].filter(({ choices }) => choices.length > 0);
  });
}
