import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { inEnglish, variantTexts } from 'guess-the-word/engine';
import { GameScreen } from '../../shared/board/game-screen';
import { CoachVerdict } from '../../shared/coach/coach-verdict';
import { FileButton } from '../../shared/fields/file-button';
import { FileDialog } from './file-dialog';
import { SessionFailure } from '../../shared/board/session-failure';
import { NotFound } from '../../shared/ui/not-found';
import { LoadFailed } from '../../shared/ui/load-failed';
import { SayPipe } from '../../core/languages/say-pipe';
import { formatDay, Today } from '../../core/browser/today';
import { Wording } from '../../core/languages/wording';
import { VariantRegistry } from '../../core/variants/variant-registry';
import { AfterRound } from './after-round';
import { messages as m } from './messages';
import { isPanel, PANEL_LABELS, PanelTabs, type Panel } from './panel-tabs';
import { PlayPanel } from './play-panel';
import { SoloGame } from './solo-game';

const PANELS: Panel[] = ['rules', 'options', 'coach', 'inspector'];

@Component({
  selector: 'app-play-page',
  imports: [
    AfterRound,
    CoachVerdict,
    FileButton,
    FileDialog,
    LoadFailed,
    NotFound,
    PanelTabs,
    PlayPanel,
    SayPipe,
    SessionFailure,
    GameScreen,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '(document:keydown.escape)': 'open.set(null)' },
  templateUrl: './play-page.html',
  styleUrl: './play-page.css',
})
export class PlayPage {
  readonly variantId = input.required<string>();
  /** From `?list=`: one of the player's lists. */
  readonly list = input<string>();
  /** From `?date=`: a past day to practise. */
  readonly date = input<string>();
  /** From `?panel=`: the panel that is open at first. */
  readonly panel = input<string>();

  protected readonly m = m;
  protected readonly labels = PANEL_LABELS;
  private readonly registry = inject(VariantRegistry);
  private readonly today = inject(Today).day;
  private readonly language = inject(Wording).language;

  protected readonly variant = computed(() => this.registry.find(this.variantId()));
  protected readonly name = computed(() => variantTexts(this.variant()!).name);
  protected readonly game = new SoloGame({
    variant: this.variant,
    list: this.list,
    date: this.date,
  });
  protected readonly file = signal<File | null>(null);

  protected readonly panels = computed((): Panel[] =>
    this.game.dayOption() ? ['archive', ...PANELS] : PANELS,
  );
  protected readonly open = linkedSignal<string, Panel | null>({
    source: () => `${this.variantId()} ${this.panel()}`,
    computation: () => {
      const panel = this.panel();
      return isPanel(panel) && this.panels().includes(panel) ? panel : null;
    },
  });

  /** The day's round is named by its day as people say it, in place of the variant's line for it. */
  protected readonly status = computed(() => {
    const [view, date] = [this.game.view(), this.game.date()];
    if (!view || !(date || view.isOfDay)) return undefined;
    const day = formatDay(date || view.day, this.language(), { day: 'numeric', month: 'long' });
    const others = view.texts.status.filter((line) => !inEnglish(line).includes(date || view.day));
    const isToday = view.day === this.today();
    return [date ? m.practiceOf({ day }) : isToday ? m.todaysWord({ day }) : day, ...others];
  });

  /** A day has one word, so "Play again" would only be refused or give the same. */
  protected readonly nextStep = computed(() => {
    const view = this.game.view();
    if (!view || !this.game.dayOption()) return undefined;
    const isDone = this.game.date() || view.day === this.today();
    return isDone && (view.isOfDay || this.game.date() || this.list())
      ? { label: m.playPastDay, take: () => this.open.set('archive') }
      : { label: m.playToday, take: undefined };
  });

  protected closeFile(): void {
    this.file.set(null);
    if (!this.game.state()?.isWaiting) this.open.set(null);
  }
}
