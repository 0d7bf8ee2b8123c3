import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { RulesPanel } from '../../shared/board/rules-panel';
import { CoachPanel } from '../../shared/coach/coach-panel';
import { InspectorPanel } from '../../shared/inspector/inspector-panel';
import { GameOptions } from '../../shared/options/game-options';
import { FileButton } from '../../shared/fields/file-button';
import { SelectField } from '../../shared/fields/select-field';
import { VoiceChoice } from '../../shared/speech/voice-choice';
import { listGroups } from '../../core/lists/list-labels';
import { injectLists } from '../../core/lists/list-store';
import { daysBefore } from '../../core/session/day-games';
import type { LocalSession } from '../../core/session/local-session';
import { LoadFailed } from '../../shared/ui/load-failed';
import { SayPipe } from '../../core/languages/say-pipe';
import { Today } from '../../core/browser/today';
import { Archive } from './archive';
import { messages } from './messages';
import type { Panel } from './panel-tabs';
import type { SoloGame } from './solo-game';

/** What stands beside the board, or in a sheet over it. */
@Component({
  selector: 'app-play-panel',
  imports: [
    Archive,
    CoachPanel,
    FileButton,
    GameOptions,
    InspectorPanel,
    LoadFailed,
    RulesPanel,
    SayPipe,
    SelectField,
    VoiceChoice,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './play-panel.html',
  styles: 'app-select-field { flex: 1 1 10rem }',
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

  private readonly lists = injectLists();
  protected readonly sources = computed(() => [
    { value: null, label: messages.ownWords },
    ...listGroups(this.lists() ?? [], ({ id, name }) => ({ value: id, label: name })),
  ]);
  protected readonly list = computed(() =>
    this.lists()?.find(({ id }) => id === this.game().state()?.choices.listId),
  );
}
