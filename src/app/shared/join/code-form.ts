// The ways in to class work, for the home page and the pupil's own pages.
import {
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  output,
} from '@angular/core';
import { FormControl, FormGroup } from '@angular/forms';
import { Router } from '@angular/router';
import { CODE_LENGTH, codeIn } from 'guess-the-word/classroom';
import { SayPipe } from '../../core/languages/say-pipe';
import { FORMS, validator } from '../fields/forms';
import { TextField } from '../fields/text-field';
import { messages as m } from './messages';

/** A card's code is four longer than a game's, so a slip of one still goes to the right page. */
const isCard = (code: string) => code.length > CODE_LENGTH + 1;

/** Takes a game's code or a card's. */
@Component({
  selector: 'app-code-form',
  imports: [FORMS, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <form [formGroup]="form" (ngSubmit)="open()">
      <app-text-field
        formControlName="code"
        [dir]="'ltr'"
        verbatim
        [label]="asksForCard() ? m.cardCode : m.code"
      >
        <button class="primary">{{ (asksForCard() ? m.signIn : m.join) | say }}</button>
      </app-text-field>
    </form>
  `,
  styles: `
    form {
      font-size: 1.25rem;
      text-align: start;
    }
    form ::ng-deep input {
      width: 9em;
      height: 3rem;
      font-weight: 850;
      letter-spacing: 0.08em;
      text-align: center;
      text-transform: uppercase;
    }
    button {
      height: 3rem;
    }
  `,
})
export class CodeForm {
  /** A code that did not open, to be corrected. */
  readonly tried = input('');
  readonly asksForCard = input(false, { transform: booleanAttribute });
  /** The code of the game that a card leads on to. */
  readonly game = input<string>();
  /** The code that was tried is sent again, which is no navigation. */
  readonly retried = output();

  protected readonly m = m;
  protected readonly form = new FormGroup({
    code: new FormControl('', {
      nonNullable: true,
      validators: validator((typed: string) => (codeIn(typed) ? null : m.needsCode)),
    }),
  });
  private readonly router = inject(Router);

  constructor() {
    effect(() => this.form.setValue({ code: this.tried() }));
  }

  protected open(): void {
    if (this.form.invalid) return;
    const code = codeIn(this.form.getRawValue().code);
    if (code === codeIn(this.tried())) return this.retried.emit();
    if (!isCard(code)) return void this.router.navigate(['/join', code]);
    // A card must not stay in the browser's history, where the next child would find it.
    const extras = { queryParams: { game: this.game() }, skipLocationChange: true };
    void this.router.navigate(['/card', code], extras);
  }
}
