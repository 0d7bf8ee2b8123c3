import { ChangeDetectionStrategy, Component, input, linkedSignal, output } from '@angular/core';
import { guessOf, type Move, type Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { Verbatim } from '../fields/verbatim';
import { messages } from './messages';

/** Takes a whole answer. One character is a letter, which lets any input method guess one. */
@Component({
  selector: 'app-answer-form',
  imports: [SayPipe, Verbatim],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <form (submit)="submit($event, field)">
      <input
        #field
        data-answer
        dir="auto"
        maxlength="400"
        autocomplete="off"
        appVerbatim
        enterkeyhint="send"
        [attr.aria-label]="label() | say"
        [placeholder]="label() | say"
        [value]="text()"
        (input)="text.set(field.value)"
      />
      <button>{{ m.guess | say }}</button>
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
      text-overflow: ellipsis;
    }
    input:placeholder-shown {
      direction: inherit;
    }
  `,
})
export class AnswerForm {
  readonly label = input.required<Text>();
  /** What was half typed does not stay into another round. */
  readonly roundId = input.required<string>();
  /** What is typed then stays, to be sent later. */
  readonly isPaused = input(false);
  readonly moved = output<Move>();

  protected readonly m = messages;
  protected readonly text = linkedSignal({ source: this.roundId, computation: () => '' });

  protected submit(event: Event, field: HTMLInputElement): void {
    event.preventDefault();
    if (this.isPaused()) return;
    this.moved.emit(guessOf(field.value));
    this.text.set((field.value = ''));
  }
}
