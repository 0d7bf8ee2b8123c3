// The page of a game played alone: its board, and the panels beside it.
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  input,
  linkedSignal,
  signal,
  untracked,
} from '@angular/core';
import { inEnglish, variantTexts, type View } from 'guess-the-word/engine';
import { GameScreen } from '../../shared/board/game-screen';
import { CoachVerdict } from '../../shared/coach/coach-verdict';
import { FileButton } from '../../shared/fields/file-button';
import { FileDialog } from './file-dialog';
import { SessionFailure } from '../../shared/board/session-failure';
import { BackButton } from '../../shared/ui/back-button';
import { messages as ui } from '../../shared/ui/messages';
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
/** As in play-page.css. With less room, a panel is a sheet over the board. */
const HAS_ROOM_BESIDE = '(width >= 60rem) and (height >= 30rem)';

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
  protected readonly ui = ui;
  protected readonly labels = PANEL_LABELS;
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;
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

  protected readonly panels = computed((): Panel[] => {
    // The coach knows only of guessing letters.
    const panels = PANELS.filter(
      (one) => one !== 'coach' || this.variant()?.wholeAnswers !== 'only',
    );
    return this.game.dayOption() ? ['archive', ...panels] : panels;
  });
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
    if (!view || !this.game.dayOption() || !(date || view.isOfDay)) return undefined;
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

  constructor() {
    const back = inject(BackButton);
    const isSheet = () => !matchMedia(HAS_ROOM_BESIDE).matches;
    const isOpen = computed(() => this.open() !== null);
    effect((onCleanup) => {
      if (isOpen() && isSheet()) onCleanup(untracked(() => back.closes(() => this.open.set(null))));
    });
    // A sheet that was open during a round makes way for its ending.
    let before: View | undefined;
    effect(() => {
      const view = this.game.view();
      const hasEnded = before?.state === 'playing' && view?.id === before.id && view.answer;
      if (hasEnded && isSheet()) this.open.set(null);
      before = view;
    });
  }

  protected async closeFile(listId: string | null): Promise<void> {
    this.file.set(null);
    // The button that opened the file goes with its panel, and Enter on it would open another.
    this.host.querySelector<HTMLElement>('[data-word]')?.focus();
    const panel = this.open();
    this.open.set(null);
    if (listId) await this.game.choose({ listId });
    if (panel && this.game.state()?.isWaiting) this.open.set(panel);
  }
}
