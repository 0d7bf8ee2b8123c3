import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { variantTexts } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { Actions } from './actions';
import { AnswerForm } from './answer-form';
import { Board } from './board';
import { Keyboard } from './keyboard';
import { messages } from './messages';
import { TileRows } from './tile-rows';
import { Word } from './word';

/** The board of every variant that brings none of its own. Its content takes the keys' place. */
@Component({
  selector: 'app-common-board',
  imports: [Actions, AnswerForm, Keyboard, SayPipe, TileRows, Word],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './common-board.html',
  styleUrl: './common-board.css',
})
export class CommonBoard extends Board {
  /** While the wheel turns. */
  readonly isPaused = input(false);

  protected readonly m = messages;
  protected readonly takesAnswers = computed(
    () => this.variant().wholeAnswers || this.view().wholeOnly,
  );
  protected readonly texts = computed(() => variantTexts(this.variant()));
  protected readonly hasKeys = computed(() => this.view().keys.length > 0);
  protected readonly hasMenu = computed(
    () => this.variant().wholeAnswers === 'menu' && this.hasKeys(),
  );
  protected readonly fieldLabel = computed(() => {
    const name = this.variant().answerName ?? 'word';
    return this.hasMenu() ? messages.menuWhole({ name }) : messages.guessWhole({ name });
  });
}
