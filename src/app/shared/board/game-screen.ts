// The screen that every game is played on: its stage, word, keys and ending.
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  contentChild,
  ElementRef,
  inject,
  input,
  output,
  resource,
  TemplateRef,
  viewChild,
} from '@angular/core';
import { NgTemplateOutlet } from '@angular/common';
import type { Move, Options, Text } from 'guess-the-word/engine';
import type { PictureName } from 'guess-the-word/records';
import type { Session } from '../../core/session/session';
import { noticeOf, viewOf } from '../../core/session/session-signals';
import { Speak } from '../speech/speak';
import { injectPreferences } from '../../core/storage/preference-store';
import { LoadFailed } from '../ui/load-failed';
import { SayPipe } from '../../core/languages/say-pipe';
import { VariantRegistry } from '../../core/variants/variant-registry';
import { Announcer } from './announcer';
import { CommonBoard } from './common-board';
import { Ending } from './ending';
import { giveFeedback } from './feedback';
import { GiveUpDialog } from './give-up-dialog';
import { Hint } from './hint';
import { messages } from './messages';
import { namesAnswer } from './named-answer';
import { OwnBoard } from './own-board';
import { PhysicalKeys } from './physical-keys';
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
    GiveUpDialog,
    Hint,
    LoadFailed,
    NgTemplateOutlet,
    OwnBoard,
    PhysicalKeys,
    SayPipe,
    Speak,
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
  protected readonly view = viewOf(this.session);
  protected readonly notice = noticeOf(this.session);
  protected readonly isOver = computed(() =>
    ['won', 'lost', 'revealed'].includes(this.view()?.state ?? 'idle'),
  );
  protected readonly afterRound = contentChild('afterRound', { read: TemplateRef });
  private readonly giveUpDialog = viewChild(GiveUpDialog);
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;
  private readonly registry = inject(VariantRegistry);

  protected readonly hasOwnBoard = computed(() =>
    this.registry.hasOwnBoard(this.session().variant),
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
    const { wholeAnswers, ignoresDeck } = this.session().variant;
    return (
      wholeAnswers === 'only' || (this.speaksToYoung() && this.preferences().young && !ignoresDeck)
    );
  });
  protected readonly spoken = computed(() => {
    const view = this.view();
    if (view?.answer && (view.state !== 'lost' || namesAnswer(view))) return view.answer;
    return this.isHeardAsClue() ? this.session().wordToSpeak?.() : undefined;
  });

  constructor() {
    giveFeedback(this.view);
    this.keepFocus();
  }

  protected play(move: Move): void {
    void this.session().play(move);
  }

  protected next(): void {
    const onNext = this.onNext();
    if (onNext) onNext();
    else void this.session().next();
  }

  protected askForAnswer(): void {
    if (this.isOver()) this.play({ kind: 'reveal' });
    else this.giveUpDialog()?.ask();
  }

  /** Where each word comes once, a new round in the middle of one would give that word up. */
  protected reset(): void {
    if (this.view()?.match.run && !this.isOver()) this.askForAnswer();
    else this.next();
  }

  /** Where no letter is guessed alone, typing goes to the answer's field. */
  protected onTyped(event: KeyboardEvent): void {
    if (this.view()?.wholeOnly) return this.focus('[data-answer]');
    event.preventDefault();
    if (!event.repeat) this.play({ kind: 'letter', letter: event.key });
  }

  protected onEnter(event: Event): void {
    const action = this.view()?.enterAction;
    if (this.isOver()) this.next();
    else if (action) this.play({ kind: 'action', action: action.id });
    else return;
    event.preventDefault();
  }

  private focus(selector: string): void {
    this.host.querySelector<HTMLElement>(selector)?.focus();
  }

  /** The end of a round hands the focus to its button, and that button hands it back as it goes. */
  private keepFocus(): void {
    let wasOver = false;
    afterRenderEffect(() => {
      const isOver = this.isOver();
      const { activeElement, body } = this.host.ownerDocument;
      if (isOver) {
        this.host.querySelector<HTMLDialogElement>('dialog[open]')?.close();
        this.focus('[data-next]');
      } else if (wasOver && activeElement === body) this.focus('[data-word]');
      wasOver = isOver;
    });
  }
}
