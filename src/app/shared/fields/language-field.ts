import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
  viewChild,
} from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { languageChoices } from '../../core/lists/list-labels';
import { messages } from './messages';

const MOST_LIKELY = 6;

/** The language of some words, by its name in the interface's language. */
@Component({
  selector: 'app-language-field',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label class="field">
      <span>{{ m.language | say }}</span>
      <select #select required (change)="chosen.emit(select.value)">
        @if (!value()) {
          <option value="" selected>{{ m.chooseLanguage | say }}</option>
        }
        @for (group of groups(); track group.label.id) {
          <optgroup [label]="group.label | say">
            @for (choice of group.choices; track choice.value) {
              <option [value]="choice.value" [selected]="choice.value === value()">
                {{ choice.label }}
              </option>
            }
          </optgroup>
        }
      </select>
    </label>
  `,
  styles: ':host { display: contents }',
})
export class LanguageField {
  /** Null until one is chosen. */
  readonly value = input.required<string | null>();
  /** Those whose alphabets spell the words. They come first. */
  readonly likely = input<readonly string[]>([]);
  readonly chosen = output<string>();

  protected readonly m = messages;
  private readonly wording = inject(Wording);
  private readonly select = viewChild.required<ElementRef<HTMLElement>>('select');
  protected readonly groups = computed(() => {
    const all = languageChoices(this.value() ?? 'en', this.wording.language());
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

  focus(): void {
    this.select().nativeElement.focus();
  }
}
