import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { hasAmbiguousComma, type Entry } from 'guess-the-word/engine';
import { Wording } from '../../core/languages/wording';
import { languageChoices } from '../../core/lists/list-labels';
import { ChoiceField } from '../fields/choice-field';
import { SelectField, type Items } from '../fields/select-field';
import { messages as m } from './messages';

/** Enough to find a comma that is typical of a list, however long it is. */
const MOST_SEARCHED = 5000;

/** Whether a list's hints are translations, and what its commas mean. Each is asked only on need. */
@Component({
  selector: 'app-notation-fields',
  imports: [ChoiceField, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (hasHints()) {
      <app-select-field
        [label]="m.hintsAre"
        [choices]="languages()"
        [value]="hintLanguage() ?? ''"
        (changed)="hintLanguageChanged.emit($event || undefined)"
      />
    }
    @if (withComma(); as entry) {
      <app-choice-field
        [label]="m.askComma({ word: entry.word })"
        [choices]="meanings"
        [value]="commaSeparates() ?? false"
        (changed)="commaChanged.emit($event)"
      />
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    app-select-field {
      flex: 0 1 18rem;
    }
    app-choice-field {
      flex-basis: 100%;
      grid-column: 1 / -1;
    }
  `,
})
export class NotationFields {
  readonly entries = input.required<readonly Entry[]>();
  readonly hintLanguage = input<string>();
  readonly commaSeparates = input<boolean>();
  readonly hintLanguageChanged = output<string | undefined>();
  readonly commaChanged = output<boolean>();

  protected readonly m = m;
  protected readonly meanings = [
    { value: false, label: m.commaIsText },
    { value: true, label: m.commaSeparates },
  ];
  private readonly language = inject(Wording).language;
  protected readonly hasHints = computed(() => this.entries().some(({ hint }) => hint));
  protected readonly withComma = computed(() =>
    this.entries()
      .slice(0, MOST_SEARCHED)
      .find(({ word }) => hasAmbiguousComma(word)),
  );
  protected readonly languages = computed((): Items<string> => [
    { value: '', label: m.clues },
    {
      label: m.translations,
      choices: languageChoices(this.hintLanguage() ?? 'en', this.language()),
    },
  ]);
}
