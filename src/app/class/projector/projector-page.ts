import { Component, computed, DOCUMENT, inject, input, signal } from '@angular/core';
import { Table } from '../../board/table';
import { openSession, viewOf } from '../../session/session-signals';
import { SessionFailure } from '../../session/session-failure';
import { VariantRegistry } from '../../variants/variant-registry';
import { isOnLastWord, isRunOver, openClassGame, runOf, type ClassGame } from '../class-game';
import { LinkProblem } from '../link-problem';
import { RunProgress } from '../run-progress';
import { CatchesFocus } from '../../ui/catches-focus';
import { FitScreen } from './fit-screen';
import { headlineOf } from './standings';
import { TeamScores } from './team-scores';
import { TeamsDialog } from './teams-dialog';

const slotOf = ({ key }: ClassGame) => `projector/${key}`;

@Component({
  selector: 'app-projector-page',
  imports: [
    SessionFailure,
    FitScreen,
    LinkProblem,
    RunProgress,
    Table,
    CatchesFocus,
    TeamScores,
    TeamsDialog,
  ],
  templateUrl: './projector-page.html',
  styleUrl: './projector-page.css',
  host: { '(document:fullscreenchange)': 'isFullScreen.set(!!document.fullscreenElement)' },
})
export class ProjectorPage {
  readonly link = input.required<string>();

  private readonly variants = inject(VariantRegistry).variants;
  protected readonly document = inject(DOCUMENT);
  protected readonly opened = computed(() => openClassGame(this.link(), this.variants));
  protected readonly request = computed(() => {
    const { game } = this.opened();
    return game && { ...runOf(game), slot: slotOf(game), unrecorded: true };
  });
  protected readonly opening = openSession(this.request);
  protected readonly view = viewOf(computed(() => this.opening().session));

  protected readonly isFullScreen = signal(false);
  /** A lesson may end before the list does. */
  protected readonly hasEndedEarly = signal(false);
  protected readonly isOver = computed(() => isRunOver(this.view()));
  protected readonly isOnLastWord = isOnLastWord;
  protected readonly headlineOf = headlineOf;

  protected start(players: readonly string[]): void {
    const { session } = this.opening();
    this.hasEndedEarly.set(false);
    void session?.restart({ ...session.choices().settings, players });
  }

  protected toggleFullScreen(screen: HTMLElement): void {
    void (this.isFullScreen() ? this.document.exitFullscreen() : screen.requestFullscreen());
  }
}
