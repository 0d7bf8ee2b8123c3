import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { variantTexts } from 'guess-the-word/engine';
import type { Session } from '../../core/session/session';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

@Component({
  selector: 'app-rules-panel',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    <h2>{{ m.howToPlay | say }}</h2>
    <ul class="stack">
      @for (line of instructions(); track $index) {
        <li>{{ line | say }}</li>
      }
      <li>{{ howToMove() | say }}</li>
    </ul>
  `,
})
export class RulesPanel {
  readonly session = input.required<Session>();

  protected readonly m = messages;
  protected readonly howToMove = computed(() => {
    if (this.session().variant.wholeAnswers === 'only') return messages.howToWrite;
    return matchMedia('(hover: none)').matches ? messages.howToTap : messages.howToType;
  });
  protected readonly instructions = computed(
    () => variantTexts(this.session().variant).instructions,
  );
}
