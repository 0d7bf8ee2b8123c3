import { ChangeDetectionStrategy, Component, effect, inject, input, output } from '@angular/core';
import { NonNullableFormBuilder } from '@angular/forms';
import { hasLetter, type Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { FORMS, validator } from '../../shared/fields/forms';
import { TextField } from '../../shared/fields/text-field';
import { messages as m } from './messages';

/** Takes the player's word, once the round is over. */
@Component({
  selector: 'app-word-form',
  imports: [FORMS, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <form [formGroup]="form" (ngSubmit)="submit()">
      <app-text-field
        formControlName="word"
        verbatim
        [label]="label()"
        [lang]="language()"
        [maxLength]="80"
      >
        <button>{{ m.check | say }}</button>
      </app-text-field>
    </form>
  `,
})
export class WordForm {
  readonly label = input.required<Text>();
  readonly language = input.required<string>();
  readonly word = input.required<string | null>();
  readonly named = output<string>();

  protected readonly m = m;
  protected readonly form = inject(NonNullableFormBuilder).group({
    word: ['', validator((word: string) => (hasLetter(word) ? null : m.noLetters))],
  });

  constructor() {
    effect(() => this.form.setValue({ word: this.word() ?? '' }));
  }

  protected submit(): void {
    if (this.form.valid) this.named.emit(this.form.getRawValue().word.trim());
  }
}
