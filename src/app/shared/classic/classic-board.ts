// Classic's own board, whose rows its rules fix.
import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { variantTexts } from 'guess-the-word/engine';
import { AnswerForm } from '../board/answer-form';
import { Board } from '../board/board';
import { Keyboard } from '../board/keyboard';
import { messages as boardMessages } from '../board/messages';
import { SpokenWord } from '../board/spoken-word';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

@Component({
  selector: 'app-classic-board',
  imports: [AnswerForm, Keyboard, SayPipe, SpokenWord],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './classic-board.html',
  styleUrl: './classic-board.css',
})
export class ClassicBoard extends Board {
  protected readonly m = messages;
  protected readonly guessWhole = boardMessages.guessWhole({ name: 'word' });
  protected readonly level = computed(() => variantTexts(this.variant()).options['level']!);
  protected readonly levels = computed(() => Object.entries(this.level().choices));

  /** A finished word shows as it is written, with its syllables closed again. */
  protected readonly word = computed(() => {
    const { slots, answer, mask } = this.view();
    return answer !== null && slots.every(({ status }) => status !== 'hidden') ? answer : mask;
  });
}
