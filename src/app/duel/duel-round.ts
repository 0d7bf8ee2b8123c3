import { Component, computed, effect, input, output } from '@angular/core';
import type { Duel } from 'guess-the-word/records';
import { wordList } from 'guess-the-word/variants';
import { Table } from '../board/table';
import { openSession, viewOf } from '../session/session-signals';
import { CatchesFocus } from '../ui/catches-focus';
import { Scoreboard } from './scoreboard';
import { scored, swapped } from './turns';

/** One player guesses the other's word. */
@Component({
  selector: 'app-duel-round',
  imports: [Scoreboard, Table, CatchesFocus],
  host: { class: 'stack' },
  template: `
    <div class="row spread">
      <h2 appCatchesFocus>
        <bdi>{{ duel().names[1] }}</bdi> guesses
      </h2>
      <app-scoreboard [duel]="standing()" />
    </div>
    @if (opening().session; as session) {
      <app-table nextLabel="Swap" [session]="session" />
      <p class="muted">
        Guess a letter or the whole word. Find it and the point is yours; after six wrong guesses it
        goes to <bdi>{{ duel().names[0] }}</bdi>.
      </p>
    } @else if (opening().error; as error) {
      <p class="notice error" role="alert">{{ error }}</p>
    }
  `,
})
export class DuelRound {
  readonly duel = input.required<Duel>();
  /** The name that the round is saved under. */
  readonly slotName = input.required<string>();
  /** The duel with the point given and the players swapped. */
  readonly finished = output<Duel>();

  protected readonly opening = openSession(
    computed(() => {
      const { secret, language } = this.duel();
      if (!secret) return undefined;
      const words = { entries: [secret], language };
      const settings = { eachWordOnce: true };
      return { variant: wordList, slot: this.slotName(), words, settings, unrecorded: true };
    }),
  );
  private readonly view = viewOf(computed(() => this.opening().session));
  protected readonly standing = computed(() => scored(this.duel(), this.view()?.state ?? 'idle'));

  constructor() {
    effect(() => this.view()?.match.isOver && this.finished.emit(swapped(this.standing())));
  }
}
