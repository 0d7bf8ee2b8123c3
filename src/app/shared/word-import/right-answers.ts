import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { rightAnswersOf, type WordSet } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

export type Notation = Pick<WordSet, 'language' | 'commaSeparates'>;

/** What will count as right for an entry, where that is not just its text. */
@Component({
  selector: 'app-right-answers',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'muted', '[hidden]': '!text()' },
  template: '{{ text() | say }}',
  styles: ':host { display: block; font-size: 0.875rem; font-weight: 500 }',
})
export class RightAnswers {
  readonly word = input.required<string>();
  readonly notation = input.required<Notation>();

  protected readonly text = computed(() => {
    const answers = rightAnswersOf(this.word(), this.notation());
    const isPlain = answers.length === 1 && answers[0] === this.word();
    return isPlain ? null : messages.rightAnswers({ answers: answers.join(' · ') });
  });
}
