import { ChangeDetectionStrategy, Component, computed, viewChild } from '@angular/core';
import { variantTexts, type Move } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { AnswerForm } from './answer-form';
import { Board } from './board';
import { Keyboard } from './keyboard';
import { LastTry } from './last-try';
import { messages } from './messages';
import { Word } from './word';

/** The board of every variant that brings none of its own. Its content takes the keys' place. */
@Component({
  selector: 'app-common-board',
  imports: [AnswerForm, Keyboard, LastTry, SayPipe, Word],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './common-board.html',
  styleUrl: './common-board.css',
})
export class CommonBoard extends Board {
  protected readonly m = messages;
  protected readonly texts = computed(() => variantTexts(this.variant()));
  protected readonly hasKeys = computed(() => this.view().keys.length > 0);
  protected readonly hasMenu = computed(
    () => this.variant().wholeAnswers === 'menu' && this.hasKeys(),
  );
  protected readonly fieldLabel = computed(() => {
    const name = this.variant().answerName ?? 'word';
    return this.hasMenu() ? messages.menuWhole({ name }) : messages.guessWhole({ name });
  });
  private readonly form = viewChild(AnswerForm);

  /** Where no letter is guessed alone, the keys write into the answer. */
  protected press(move: Move): void {
    if (this.view().wholeOnly && move.kind === 'letter') this.form()?.append(move.letter);
    else this.moved.emit(move);
  }
}
