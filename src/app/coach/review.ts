import { Component, computed, effect, inject, input, signal, untracked } from '@angular/core';
import { counted, type View } from 'guess-the-word/engine';
import type { ReviewedGuess } from 'guess-the-word/solver';
import type { LocalSession } from '../session/local-session';
import { CoachClient } from './coach-client';
import { percent, points } from './figures';
import { ReviewChart } from './review-chart';
import { reviewMoves } from './review-moves';
import { ReviewTable } from './review-table';

/** Judges each guess of a round that is over. */
@Component({
  selector: 'app-review',
  imports: [ReviewChart, ReviewTable],
  host: { class: 'stack' },
  templateUrl: './review.html',
  styles: '.columns { --column: 5rem; gap: 0.5rem } dd { font-size: 1.4rem; font-weight: 850 }',
})
export class Review {
  readonly session = input.required<LocalSession>();
  readonly round = input.required<View>();

  private readonly client = inject(CoachClient);
  /** Showing a lost word changes the view, but not what was played. */
  private readonly roundId = computed(() => this.round().id);
  private readonly guesses = signal<readonly ReviewedGuess[]>([]);
  protected readonly failure = signal('');
  protected readonly counted = counted;

  protected readonly moves = computed(() =>
    reviewMoves(this.guesses(), this.round(), this.session().variant),
  );

  protected readonly summary = computed(() => {
    const moves = this.moves();
    if (moves.length === 0) return null;
    const chosen = moves.filter(({ verdict }) => verdict !== 'Free');
    return {
      start: percent(moves[0]!.before),
      skill: points(moves.reduce((sum, { skill }) => sum + skill, 0)),
      luck: points(moves.reduce((sum, { luck }) => sum + luck, 0)),
      chosen: chosen.length,
      best: chosen.filter(({ verdict }) => verdict === 'Best').length,
      hasSpoilers: moves.some(({ best }) => best === null),
      isProven: moves.every(({ proven }) => proven),
    };
  });

  constructor() {
    effect((onCleanup) => {
      this.roundId();
      const controller = new AbortController();
      onCleanup(() => controller.abort());
      untracked(() => void this.review(controller.signal));
    });
  }

  protected reveal(heading: HTMLElement): void {
    heading.focus();
    this.session().play({ kind: 'reveal' });
  }

  private async review(signal: AbortSignal): Promise<void> {
    const round = this.round();
    this.guesses.set([]);
    this.failure.set('');
    try {
      const { entries } = await this.session().wordsOfRound();
      const words = entries.map(({ word }) => word);
      const result = await this.client.review(words, round, signal);
      if ('code' in result) this.failure.set(`This round cannot be reviewed. ${result.message}`);
      else this.guesses.set(result);
    } catch (error) {
      if (!signal.aborted) this.failure.set((error as Error).message);
    }
  }
}
