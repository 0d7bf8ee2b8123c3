import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { FormControl, FormGroup, ReactiveFormsModule } from '@angular/forms';
import { guessOf, type Move } from 'guess-the-word/engine';

/** Takes a whole answer. One character is a letter, which lets any input method guess one. */
@Component({
  selector: 'app-answer-form',
  imports: [ReactiveFormsModule],
  template: `
    <form [formGroup]="form" (ngSubmit)="submit()">
      <input
        formControlName="text"
        data-answer
        dir="auto"
        maxlength="400"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="send"
        [attr.aria-label]="label()"
        [placeholder]="label()"
      />
      <button>Guess</button>
    </form>
  `,
  styles: `
    form {
      display: flex;
      gap: 0.4em;
    }
    input {
      flex: 1;
      width: 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnswerForm {
  readonly label = input.required<string>();
  readonly moved = output<Move>();

  protected readonly form = new FormGroup({ text: new FormControl('', { nonNullable: true }) });

  protected submit(): void {
    this.moved.emit(guessOf(this.form.controls.text.value));
    this.form.reset();
  }
}
