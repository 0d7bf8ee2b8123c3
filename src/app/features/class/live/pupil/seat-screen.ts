import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { PupilView } from 'guess-the-word/classroom';
import { RulesPanel } from '../../../../shared/board/rules-panel';
import { GameScreen } from '../../../../shared/board/game-screen';
import { messages as common } from '../../messages';
import { messages as pupil } from '../../pupil/messages';
import { LearnWordButton } from '../../../../shared/learn/learn-word';
import { CatchesFocus } from '../../../../shared/ui/catches-focus';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { Wording } from '../../../../core/languages/wording';
import { CodeTiles } from '../code-tiles';
import { ConnectionBadge } from '../connection-badge';
import { messages as live } from '../messages';
import { momentIn } from '../moment';
import { mascotOf, teamName } from '../teams';
import { messages } from './messages';
import { SeatSummary } from './seat-summary';
import type { Visit } from './visit';

/** All that a pupil sees once the server knows them. */
@Component({
  selector: 'app-seat-screen',
  imports: [
    CatchesFocus,
    CodeTiles,
    ConnectionBadge,
    LearnWordButton,
    RulesPanel,
    SayPipe,
    SeatSummary,
    GameScreen,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'fills-screen', '[class.playing]': 'screen() === "board"' },
  templateUrl: './seat-screen.html',
  styleUrl: './seat-screen.css',
})
export class SeatScreen {
  readonly visit = input.required<Visit>();
  readonly view = input.required<PupilView>();

  protected readonly m = messages;
  protected readonly l = live;
  protected readonly c = common;
  protected readonly p = pupil;
  protected readonly mascotOf = mascotOf;
  protected readonly teamName = teamName;
  private readonly language = inject(Wording).language;

  protected readonly isLive = computed(() => this.view().mode === 'live');
  protected readonly screen = computed(() => {
    const { status, phase, isDone, board } = this.view();
    if (status !== 'seated') return status;
    if (phase === 'ended' || isDone) return 'summary';
    return board ? 'board' : 'lobby';
  });
  protected readonly status = computed(() => {
    const { word: place, wordCount: total, board, closesAt } = this.view();
    const until = closesAt ? [live.closes({ time: momentIn(this.language(), closesAt) })] : [];
    return [common.wordPlace({ place, total }), ...(board?.texts.status ?? []), ...until];
  });
  /** The points for the word that has just closed. */
  protected readonly gained = computed(() => {
    const { marks, answer } = this.view();
    const last = marks.at(-1);
    return last && last.word.toLowerCase() === answer?.toLowerCase() ? last.points : 0;
  });
}
