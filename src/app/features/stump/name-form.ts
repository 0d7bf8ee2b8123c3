import { ChangeDetectionStrategy, Component, input, output, signal } from '@angular/core';
import { hasLetter, type Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

/** Takes the player's word, once the round is over. */
@Component({
  selector: 'app-name-form',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    <form (submit)="$event.preventDefault(); submit(field.value)">
      <label class="field">
        <span>{{ label() | say }}</span>
        <input
          #field
          dir="auto"
          maxlength="80"
          autocomplete="off"
          autocapitalize="none"
          [lang]="language()"
          [value]="word() ?? ''"
        />
      </label>
      <button>{{ m.check | say }}</button>
    </form>
    @if (isEmpty()) {
      <p class="notice error" role="alert">{{ m.noLetters | say }}</p>
    }
  `,
  styles:
    'form { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0.5rem; align-items: end }',
})
export class NameForm {
  readonly label = input.required<Text>();
  readonly language = input.required<string>();
  readonly word = input.required<string | null>();
  readonly named = output<string>();

  protected readonly m = messages;
  protected readonly isEmpty = signal(false);

  protected submit(typed: string): void {
    this.isEmpty.set(!hasLetter(typed));
    if (!this.isEmpty()) this.named.emit(typed.trim());
  }
}
