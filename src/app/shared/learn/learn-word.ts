import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { View } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { LearnStore } from '../../core/learn/learn-store';
import { messages } from './messages';

/** For the ending of any round: where its word was missed, one press adds it to Learn. */
@Component({
  selector: 'app-learn-word',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { style: 'display: contents' },
  template: `
    @if (view().answer && view().state !== 'won' && learning()) {
      <p>
        <button
          class="small"
          type="button"
          aria-live="polite"
          [attr.aria-disabled]="isAdded()"
          (click)="add()"
        >
          {{ (isAdded() ? m.added : m.learnThis) | say }}
        </button>
      </p>
    }
  `,
})
export class LearnWordButton {
  readonly view = input.required<View>();

  protected readonly m = messages;
  private readonly store = inject(LearnStore);
  protected readonly learning = toSignal(this.store.learning$);
  private readonly addedRound = signal<string | null>(null);
  protected readonly isAdded = computed(() => this.addedRound() === this.view().id);

  protected add(): void {
    if (this.isAdded()) return;
    const { id, written, hint, picture, example, spelling, isReversed, hintLanguage } = this.view();
    this.addedRound.set(id);
    const clues = { ...(picture && { picture }), ...(example && { example }) };
    // It is added as its list has it, so that it is the same word there.
    if (isReversed)
      void this.store.addMissed({ word: hint!, hint: written, ...clues }, hintLanguage!);
    else void this.store.addMissed({ word: written!, hint, ...clues }, spelling.language);
  }
}
