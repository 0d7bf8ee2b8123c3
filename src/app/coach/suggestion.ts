import { Component, computed, DestroyRef, inject, input, linkedSignal } from '@angular/core';
import { labelOf } from 'guess-the-word/engine';
import type { Advice } from 'guess-the-word/solver';
import type { LocalSession } from '../session/local-session';
import { viewOf } from '../session/session-signals';
import { CoachClient } from './coach-client';
import { count, percent } from './figures';

interface Reply {
  isThinking?: boolean;
  advice?: Advice;
  failure?: string;
}

/** "Suggest a letter", for a round that is being played. */
@Component({
  selector: 'app-suggestion',
  host: { class: 'stack' },
  templateUrl: './suggestion.html',
  styleUrl: './suggestion.css',
})
export class Suggestion {
  readonly session = input.required<LocalSession>();

  private readonly client = inject(CoachClient);
  private readonly destroyRef = inject(DestroyRef);
  /** Not an input, which would lag behind the game until the next render. */
  protected readonly view = viewOf(this.session);
  private readonly position = computed(() => `${this.view()?.id} ${this.view()?.turns.length}`);
  /** Emptied by each move, so that advice never outlives its position. */
  protected readonly reply = linkedSignal({
    source: this.position,
    computation: (): Reply => ({}),
  });

  protected readonly count = count;
  protected readonly percent = percent;
  protected readonly labelOf = labelOf;

  protected async suggest(): Promise<void> {
    const waiting = { isThinking: true };
    this.reply.set(waiting);
    const reply = await this.ask().catch((error: Error): Reply => ({ failure: error.message }));
    if (this.reply() !== waiting || this.destroyRef.destroyed) return;
    // Only advice that the player gets to see counts as help.
    if (reply.advice) this.session().markAssisted(reply.advice.letter);
    this.reply.set(reply);
  }

  private async ask(): Promise<Reply> {
    const view = this.view()!;
    const { entries } = await this.session().wordsOfRound();
    const words = entries.map(({ word }) => word);
    const advice = await this.client.advise(words, view);
    return 'code' in advice ? { failure: advice.message } : { advice };
  }
}
