// The ways into Learn from other pages.
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import { learnWordsOf } from 'guess-the-word/learn';
import { deckIdOf, type LearnDeck } from 'guess-the-word/records';
import { SayPipe } from '../../core/languages/say-pipe';
import { LearnStore } from '../../core/learn/learn-store';
import { messages } from './messages';
import { WordCountsBar } from './word-counts-bar';

/** For the page of a list or an assignment: how well its words are known, and the way to Learn. */
@Component({
  selector: 'app-learn-these',
  imports: [SayPipe, WordCountsBar],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    @if (learning(); as learning) {
      <app-word-counts-bar [words]="words()" [log]="learning.log" />
      @if (hasButton()) {
        <p>
          <button type="button" (click)="learn()">{{ m.learnThese | say }}</button>
        </p>
      }
    }
  `,
})
export class LearnThese {
  readonly deck = input.required<LearnDeck>();
  readonly hasButton = input(true);

  protected readonly m = messages;
  private readonly store = inject(LearnStore);
  protected readonly learning = toSignal(this.store.learning$);
  protected readonly words = computed(() => {
    const { decks, log } = this.learning()!;
    const planned = decks.find(({ id }) => id === deckIdOf(this.deck()));
    return planned?.words ?? learnWordsOf([this.deck()], log).flat();
  });
  private readonly router = inject(Router);

  protected async learn(): Promise<void> {
    await this.store.plan(this.deck());
    await this.router.navigate(['/learn']);
  }
}
