import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { RulesPanel } from '../../shared/board/rules-panel';
import { CoachPanel } from '../../shared/coach/coach-panel';
import { InspectorPanel } from '../../shared/inspector/inspector-panel';
import { GameOptions } from '../../shared/options/game-options';
import { daysBefore } from '../../core/session/day-games';
import type { LocalSession } from '../../core/session/local-session';
import { LoadFailed } from '../../shared/ui/load-failed';
import { SayPipe } from '../../core/languages/say-pipe';
import { Today } from '../../core/browser/today';
import { Archive } from './archive';
import { messages } from './messages';
import type { Panel } from './panel-tabs';
import type { SoloGame } from './solo-game';
import { WordSource } from './word-source';

/** What stands beside the board, or in a sheet over it. */
@Component({
  selector: 'app-play-panel',
  imports: [
    Archive,
    CoachPanel,
    GameOptions,
    InspectorPanel,
    LoadFailed,
    RulesPanel,
    SayPipe,
    WordSource,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './play-panel.html',
})
export class PlayPanel {
  readonly panel = input.required<Panel>();
  readonly game = input.required<SoloGame>();
  readonly session = input.required<LocalSession>();
  /** The player has chosen what the panel was opened for. */
  readonly done = output();
  readonly picked = output<File>();

  protected readonly m = messages;
  private readonly today = inject(Today).day;
  protected readonly yesterday = computed(() => daysBefore(this.today(), 1));
}
