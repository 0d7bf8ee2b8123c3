import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { barredLetters, labelOf, playedWords, type Text } from 'guess-the-word/engine';
import { coachMessages, type Advice, type Hunch } from 'guess-the-word/solver';
import type { LocalSession } from '../../core/session/local-session';
import { viewOf } from '../../core/session/session-signals';
import { SayPipe } from '../../core/languages/say-pipe';
import { CoachClient } from './coach-client';
import { Figures } from './figures';
import { messages as m } from './messages';

interface Reply {
  isThinking?: boolean;
  advice?: Advice | Hunch;
  failure?: Text;
}

/** "Suggest a letter", for a round that is being played. */
@Component({
  selector: 'app-suggestion',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  templateUrl: './suggestion.html',
  styleUrl: './suggestion.css',
})
export class Suggestion {
  readonly session = input.required<LocalSession>();

  protected readonly m = m;
  private readonly client = inject(CoachClient);
  private readonly figures = inject(Figures);
  private readonly destroyRef = inject(DestroyRef);
  /** Not an input, which would lag behind the game until the next render. */
  protected readonly view = viewOf(this.session);
  private readonly position = computed(() => `${this.view()?.id} ${this.view()?.turns.length}`);
  /** Emptied by each move, so that advice never outlives its position. */
  protected readonly reply = linkedSignal({
    source: this.position,
    computation: (): Reply => ({}),
  });

  protected readonly shown = computed(() => {
    const { advice } = this.reply();
    if (!advice) return undefined;
    const letter = labelOf(advice.letter, this.view()!.spelling);
    if ('isGuess' in advice) return { letter, facts: [], note: coachMessages.onlyGuess };
    const facts = [
      m.wordsFit({ count: advice.candidates }),
      m.winChance({ chance: this.figures.percent(advice.winChance) }),
    ];
    return { letter, facts, note: advice.proven ? m.proven : m.unproven };
  });

  protected async suggest(): Promise<void> {
    const waiting = { isThinking: true };
    this.reply.set(waiting);
    const reply = await this.ask().catch((): Reply => ({ failure: m.failed }));
    if (this.reply() !== waiting || this.destroyRef.destroyed) return;
    // Only advice that the player gets to see counts as help.
    if (reply.advice) this.session().markAssisted(reply.advice.letter);
    this.reply.set(reply);
  }

  private async ask(): Promise<Reply> {
    const view = this.view()!;
    const { entries } = playedWords(await this.session().wordsOfRound(), view.isReversed);
    const words = entries.map(({ word }) => word);
    const advice = await this.client.suggest(
      words,
      view,
      barredLetters(view, this.session().variant),
    );
    return 'code' in advice ? { failure: advice.text } : { advice };
  }
}
