import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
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
    @if (view().answer && view().state !== 'won' && store.learnerId()) {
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
  protected readonly store = inject(LearnStore);
  private readonly addedRound = signal<string | null>(null);
  protected readonly isAdded = computed(() => this.addedRound() === this.view().id);

  protected add(): void {
    if (this.isAdded()) return;
    const { id, answer, hint, picture, spelling } = this.view();
    this.addedRound.set(id);
    const entry = { word: answer!, hint, ...(picture && { picture }) };
    void this.store.addMissed(entry, spelling.language);
  }
}
