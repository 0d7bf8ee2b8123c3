// A class link played on one screen, by the whole class or by teams in turn.
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  inject,
  input,
  signal,
} from '@angular/core';
import type { Entry } from 'guess-the-word/engine';
import { withMediaOf } from 'guess-the-word/records';
import { GameScreen } from '../../../shared/board/game-screen';
import { SessionFailure } from '../../../shared/board/session-failure';
import { openSession, viewOf } from '../../../core/session/session-signals';
import { CatchesFocus } from '../../../shared/ui/catches-focus';
import { SayPipe } from '../../../core/languages/say-pipe';
import { VariantRegistry } from '../../../core/variants/variant-registry';
import { isOnLastWord, openClassGame, runOf } from '../class-game';
import { LinkProblem } from '../link-problem';
import { messages as common } from '../messages';
import { RunProgress } from '../run-progress';
import { messages } from './messages';
import { isForFun, finalScoreOf } from './final-score';
import { TeamScores } from './team-scores';
import { TeamsDialog } from './teams-dialog';

@Component({
  selector: 'app-projector-page',
  imports: [
    CatchesFocus,
    LinkProblem,
    RunProgress,
    SayPipe,
    SessionFailure,
    GameScreen,
    TeamScores,
    TeamsDialog,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './projector-page.html',
  styleUrl: './projector-page.css',
  host: { '(document:fullscreenchange)': 'isFullScreen.set(!!document.fullscreenElement)' },
})
export class ProjectorPage {
  readonly link = input.required<string>();
  readonly withMedia = input<readonly Entry[]>();

  protected readonly m = messages;
  protected readonly c = common;
  private readonly variants = inject(VariantRegistry).variants;
  protected readonly document = inject(DOCUMENT);
  protected readonly opened = computed(() => openClassGame(this.link(), this.variants));
  protected readonly opening = openSession(
    computed(() => {
      const { game } = this.opened();
      if (!game) return undefined;
      const own = new Map(this.withMedia()?.map((entry) => [entry.word, entry]));
      const entries = game.link.entries.map((one) => withMediaOf(own.get(one.word) ?? one, one));
      return {
        ...runOf({ ...game, link: { ...game.link, entries } }),
        slot: `projector/${game.key}`,
        unrecorded: true,
      };
    }),
  );
  protected readonly view = viewOf(computed(() => this.opening().session));

  protected readonly names = computed(
    () => this.view()?.match.players.map(({ name }) => name) ?? [],
  );

  protected readonly isFullScreen = signal(false);
  /** A lesson may end before the list does. */
  protected readonly hasEndedEarly = signal(false);
  protected readonly finalScore = computed(() => {
    const [match, { game }] = [this.view()?.match, this.opened()];
    const isShown = match?.isOver || this.hasEndedEarly();
    return match && game && isShown ? finalScoreOf(match, game.variant) : undefined;
  });
  protected readonly isOnLastWord = isOnLastWord;
  protected readonly isForFun = isForFun;

  protected start(players: readonly string[]): void {
    const { session } = this.opening();
    this.hasEndedEarly.set(false);
    void session?.restart({ ...session.choices.settings, players });
  }

  protected toggleFullScreen(screen: HTMLElement): void {
    void (this.isFullScreen() ? this.document.exitFullscreen() : screen.requestFullscreen());
  }
}
