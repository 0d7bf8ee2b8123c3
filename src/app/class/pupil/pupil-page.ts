import { Component, computed, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import { Table } from '../../board/table';
import { RulesPanel } from '../../board/rules-panel';
import { openSession, viewOf } from '../../session/session-signals';
import { SessionFailure } from '../../session/session-failure';
import { VariantRegistry } from '../../variants/variant-registry';
import { isOnLastWord, isRunOver, openClassGame, runOf } from '../class-game';
import { LinkProblem } from '../link-problem';
import { RunProgress } from '../run-progress';
import { CatchesFocus } from '../../ui/catches-focus';
import { RunSummary } from './run-summary';
import { outcomeOf } from './run-outcome';

/** A class link, played. Practice is a second game, so it cannot touch the result of the first. */
@Component({
  selector: 'app-pupil-page',
  imports: [SessionFailure, LinkProblem, RulesPanel, RunProgress, RunSummary, Table, CatchesFocus],
  templateUrl: './pupil-page.html',
  styleUrl: './pupil-page.css',
})
export class PupilPage {
  readonly link = input<string>();
  /** In the address, so that practice outlasts a reload and Back leads to the summary. */
  readonly practice = input<string>();

  private readonly router = inject(Router);
  private readonly variants = inject(VariantRegistry).variants;
  protected readonly opened = computed(() => openClassGame(this.link(), this.variants));

  private readonly run = openSession(
    computed(() => {
      const { game } = this.opened();
      return game && { ...runOf(game), slot: `class/${game.key}` };
    }),
  );
  private readonly runView = viewOf(computed(() => this.run().session));
  protected readonly outcome = computed(() => {
    const [{ game }, view] = [this.opened(), this.runView()];
    return game && isRunOver(view) ? outcomeOf(game.link, view!.match.run!.finished) : undefined;
  });

  protected readonly isPractice = computed(() =>
    Boolean(this.practice() && this.outcome()?.missed.length),
  );
  private readonly practiceRun = openSession(
    computed(() => {
      const [{ game }, outcome] = [this.opened(), this.outcome()];
      if (!game || !outcome || !this.isPractice()) return undefined;
      return {
        ...runOf({ ...game, link: { ...game.link, entries: outcome.missed } }),
        slot: `practice/${outcome.result.id}`,
        unrecorded: true,
      };
    }),
  );

  protected readonly opening = computed(() =>
    this.isPractice() ? this.practiceRun() : this.run(),
  );
  protected readonly view = viewOf(computed(() => this.opening().session));
  protected readonly isOver = computed(() => isRunOver(this.view()));
  protected readonly isOnLastWord = isOnLastWord;

  protected practise(): void {
    void this.practiceRun().session?.restart();
    void this.router.navigate([], { queryParams: { practice: 1 } });
  }

  protected leavePractice(): void {
    void this.router.navigate([]);
  }

  protected restart(): void {
    void this.run().session?.restart();
    this.leavePractice();
  }
}
