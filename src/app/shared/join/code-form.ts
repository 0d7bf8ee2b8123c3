import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import { codeIn } from 'guess-the-word/classroom';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

@Component({
  selector: 'app-code-form',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <form class="row bottom" (submit)="open($event, field.value)">
      <label class="field">
        <span>{{ m.code | say }}</span>
        <input
          #field
          dir="ltr"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          enterkeyhint="go"
          size="8"
          [value]="tried()"
        />
      </label>
      <button class="primary">{{ m.join | say }}</button>
    </form>
  `,
  styles: `
    form {
      font-size: 1.25rem;
    }
    .field {
      flex: 1 1 8rem;
      text-align: start;
    }
    input {
      font-weight: 850;
      letter-spacing: 0.15em;
      text-align: center;
      text-transform: uppercase;
    }
    input,
    button {
      height: 3rem;
    }
  `,
})
export class CodeForm {
  /** A code that did not open, to be corrected. */
  readonly tried = input('');

  protected readonly m = messages;
  private readonly router = inject(Router);

  protected open(event: Event, typed: string): void {
    event.preventDefault();
    if (codeIn(typed)) void this.router.navigate(['/join', codeIn(typed)]);
  }
}
