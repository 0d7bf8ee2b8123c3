import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import type { Entry } from 'guess-the-word/engine';
import { SayPipe } from '../ui/say-pipe';
import { LearnStore } from './learn-store';
import { messages } from './messages';

/** Adds a word that was missed in a game to Learn, with one press. */
@Component({
  selector: 'app-learn-word',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (store.learnerId()) {
      <button
        class="small"
        type="button"
        aria-live="polite"
        [attr.aria-disabled]="isAdded()"
        (click)="add()"
      >
        {{ (isAdded() ? m.added : m.learnThis) | say }}
      </button>
    }
  `,
})
export class LearnWordButton {
  readonly entry = input.required<{ word: string; hint: string | null; picture?: string | null }>();
  readonly language = input.required<string>();

  protected readonly m = messages;
  protected readonly store = inject(LearnStore);
  protected readonly isAdded = linkedSignal({
    source: computed(() => this.entry().word),
    computation: () => false,
  });

  protected add(): void {
    if (this.isAdded()) return;
    this.isAdded.set(true);
    const { word, hint, picture } = this.entry();
    const entry: Entry = { word, hint, ...(picture && { picture }) };
    void this.store.addMissed(entry, this.language());
  }
}
