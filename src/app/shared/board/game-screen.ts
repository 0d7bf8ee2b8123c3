// The screen that every game is played on: its stage, word, keys and ending.
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  contentChild,
  effect,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
  resource,
  TemplateRef,
} from '@angular/core';
import { NgTemplateOutlet } from '@angular/common';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { namesAnswer, type Move, type Options, type Text } from 'guess-the-word/engine';
import type { PictureName } from 'guess-the-word/records';
import { switchMap } from 'rxjs';
import type { Session } from '../../core/session/session';
import { noticeOf } from '../../core/session/session-signals';
import { Speak } from '../speech/speak';
import { injectPreferences } from '../../core/storage/preference-store';
import { Confirm } from '../ui/confirm';
import { LoadFailed } from '../ui/load-failed';
import { SayPipe } from '../../core/languages/say-pipe';
import { VariantRegistry } from '../../core/variants/variant-registry';
import { Announcer } from './announcer';
import { OwnBoard } from './board';
import { CommonBoard } from './common-board';
import { Ending } from './ending';
import { giveFeedback } from './feedback';
import { Hint } from './hint';
import { messages } from './messages';
import { isWheel, paced } from './pacing';
import { PhysicalKeys } from './physical-keys';
import { WritingBoard } from './writing-board';
import { Stage } from './stage';

/**
 * A game being played: the stage with its picture, and the variant's board. It fills the box that
 * it is given, and grows with it. An `<ng-template #afterRound>` inside it adds to the ending.
 */
@Component({
  selector: 'app-game-screen',
  imports: [
    Announcer,
    CommonBoard,
    Ending,
    Hint,
    LoadFailed,
    NgTemplateOutlet,
    OwnBoard,
    PhysicalKeys,
    SayPipe,
    Speak,
    WritingBoard,
    Stage,
  ],
  templateUrl: './game-screen.html',
  styleUrl: './game-screen.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameScreen {
  readonly session = input.required<Session>();
  /** In place of the player's own choice of picture. */
  readonly picture = input<PictureName>();
  /** In place of the variant's status lines. */
  readonly status = input<readonly Text[]>();
  readonly nextLabel = input<Text>();
  /** Off where someone else says when the next round begins. */
  readonly hasNext = input(true);
  /** In place of the session's next round. */
  readonly onNext = input<() => void>();
  readonly suggested = input<string | null>(null);
  /** For a board that shows the variant's options. Null where the player may not change them. */
  readonly options = input<Options | null>(null);
  /** Whether a young child may hear the hidden word. Never where another player set it. */
  readonly speaksToYoung = input(false);
  readonly optionsChanged = output<Options>();

  protected readonly m = messages;
  protected readonly preferences = injectPreferences();
  protected readonly pacedView = toSignal(
    toObservable(this.session).pipe(switchMap(({ view$ }) => paced(view$))),
  );
  protected readonly view = computed(() => this.pacedView()?.shown);
  protected readonly isSpinning = computed(() => this.pacedView()?.isSpinning ?? false);
  /** All that the player may be told by now, though the board may be a frame behind. */
  protected readonly told = computed(() =>
    this.isSpinning() ? this.view() : this.pacedView()?.latest,
  );
  protected readonly notice = noticeOf(this.session);
  protected readonly isOver = computed(() =>
    ['won', 'lost', 'revealed'].includes(this.view()?.state ?? 'idle'),
  );
  protected readonly afterRound = contentChild('afterRound', { read: TemplateRef });
  private readonly confirm = inject(Confirm);
  private question = new AbortController();
  /** A server takes a moment to answer, in which a second tap would spin again. */
  private isSpinSent = false;
  /** It goes with the next move. */
  protected readonly leftRoundNotice = linkedSignal({
    source: this.told,
    computation: (): Text | null => null,
  });
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;
  private readonly registry = inject(VariantRegistry);

  protected readonly hasOwnBoard = computed(() =>
    this.registry.hasOwnBoard(this.session().variant),
  );
  protected readonly hasWritingBoard = computed(
    () => this.session().variant.wholeAnswers === 'only' && !this.hasOwnBoard(),
  );
  protected readonly ownBoard = resource({
    params: () => this.session().variant,
    loader: ({ params }) => this.registry.ownBoardOf(params),
  });

  protected readonly drawing = computed(() => {
    const { picture, young } = this.preferences();
    const chosen = this.picture() ?? picture;
    return young && chosen === 'gallows' ? 'balloons' : chosen;
  });

  /** Heard while it is hidden where the task is to spell it, or the player cannot read a hint. */
  protected readonly isHeardAsClue = computed(() => {
    const { speaksWord, ignoresDeck } = this.session().variant;
    return speaksWord || (this.speaksToYoung() && this.preferences().young && !ignoresDeck);
  });
  protected readonly clueWord = computed(() =>
    this.view() && this.isHeardAsClue() ? this.session().wordToSpeak?.() : undefined,
  );
  protected readonly sound = computed(() => this.view() && this.session().soundToPlay?.());
  /** What the stage offers to say. The writing board has buttons of its own for the clue. */
  protected readonly spoken = computed(() => {
    const view = this.view();
    if (view?.answer && (view.state !== 'lost' || namesAnswer(view))) return view.answer;
    return this.hasWritingBoard() ? undefined : this.clueWord();
  });

  constructor() {
    giveFeedback(this.told);
    this.keepFocus();
    // The question is about this round, which the clock or a teacher may end meanwhile.
    const round = computed(() => `${this.told()?.id} ${this.told()?.state}`);
    effect((onCleanup) => {
      round();
      this.question = new AbortController();
      onCleanup(() => this.question.abort());
    });
  }

  /** Nothing is played while the wheel turns, since whose move it is is not yet known. */
  protected play(move: Move): void {
    if (move.kind !== 'reveal' && (this.isSpinning() || this.isSpinSent)) return;
    const played = this.session().play(move);
    if (move.kind !== 'action' || !isWheel(this.view()!, move.action)) return;
    this.isSpinSent = true;
    void played.finally(() => (this.isSpinSent = false));
  }

  protected next(): void {
    const onNext = this.onNext();
    if (onNext) onNext();
    else void this.session().next();
  }

  protected async askForAnswer(): Promise<void> {
    const { giveUpQuestion: heading, giveUpCost: detail, giveUp: yes, keepPlaying: no } = messages;
    if (
      this.isOver() ||
      (await this.confirm.ask({ heading, detail, yes, no }, this.question.signal))
    ) {
      this.play({ kind: 'reveal' });
    }
  }

  /** Where each word comes once, a new round in the middle of one would give that word up. */
  protected reset(): void {
    const { state, turns, match } = this.told()!;
    if (match.run && state === 'playing') return void this.askForAnswer();
    this.next();
    this.leftRoundNotice.set(state === 'playing' && turns.length > 0 ? messages.leftRound : null);
  }

  /** Where no letter is guessed alone, typing goes to the answer's field. */
  protected onTyped(event: KeyboardEvent): void {
    if (this.view()?.wholeOnly) return this.find('[data-answer]')?.focus();
    event.preventDefault();
    if (!event.repeat) this.play({ kind: 'letter', letter: event.key });
  }

  protected onEnter(event: Event): void {
    const { state, enterAction } = this.told()!;
    const field = this.find<HTMLInputElement>('[data-answer]');
    if (state !== 'playing') this.next();
    else if (this.hasWritingBoard() && field?.value.trim()) field.form!.requestSubmit();
    else if (enterAction) this.play({ kind: 'action', action: enterAction.id });
    else return;
    event.preventDefault();
  }

  private find<Found extends HTMLElement>(selector: string): Found | null {
    return this.host.querySelector<Found>(selector);
  }

  /** The ending takes the focus, and hands it back as it goes. */
  private keepFocus(): void {
    let wasOver = false;
    afterRenderEffect(() => {
      const isOver = this.isOver();
      const { activeElement, body } = this.host.ownerDocument;
      if (!isOver && wasOver && activeElement === body) this.find('[data-word]')?.focus();
      wasOver = isOver;
    });
  }
}
