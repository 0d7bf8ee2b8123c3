import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  input,
  inputBinding,
  output,
  outputBinding,
  untracked,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import type { Move, Options } from 'guess-the-word/engine';
import type { PictureName } from 'guess-the-word/records';
import type { GameSession } from '../play/game-session';
import { viewOf } from '../play/session-signals';
import { PreferenceStore } from '../storage/preference-store';
import { CopyButton } from '../ui/copy-button';
import { Announcer } from './announcer';
import { Hint } from './hint';
import { PhysicalKeys } from './physical-keys';
import { Scores } from './scores';
import { Stage } from './stage';

/** A game being played: the stage with its picture, and the variant's board. It sizes in `em`. */
@Component({
  selector: 'app-table',
  imports: [Announcer, CopyButton, Hint, PhysicalKeys, Scores, Stage],
  templateUrl: './table.html',
  styleUrl: './table.css',
  // A move is drawn at once, and must not be checked a second time before its frame.
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Table {
  readonly session = input.required<GameSession>();
  /** In place of the player's own choice of picture. */
  readonly picture = input<PictureName>();
  readonly nextLabel = input('Play again');
  /** Takes the options off a board that shows them, as for a pupil. */
  readonly locked = input(false);
  /** The player has asked for the next round. */
  readonly next = output();

  protected readonly preferences = inject(PreferenceStore).preferences;
  protected readonly view = viewOf(this.session);
  protected readonly isOver = computed(() => typeof this.view()?.answer === 'string');
  private readonly boardSlot = viewChild('boardSlot', { read: ViewContainerRef });
  private readonly changeDetector = inject(ChangeDetectorRef);
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;

  constructor() {
    effect((onCleanup) => {
      const [slot, session] = [this.boardSlot(), this.session()];
      const board = slot && untracked(() => this.createBoard(slot, session));
      onCleanup(() => board?.destroy());
    });
    this.keepFocus();
  }

  protected play(move: Move): void {
    this.session().play(move);
    // Left to Angular's scheduler, the work would not begin until the next frame is due.
    this.changeDetector.detectChanges();
  }

  protected onEnter(event: Event): void {
    const action = this.view()?.actions.find(({ enterPrompt }) => enterPrompt);
    if (this.isOver()) this.next.emit();
    else if (action) this.play({ kind: 'action', action: action.id });
    else return;
    event.preventDefault();
  }

  private createBoard(slot: ViewContainerRef, session: GameSession) {
    return slot.createComponent(session.board, {
      bindings: [
        inputBinding('view', this.view),
        inputBinding('variant', () => session.variant),
        inputBinding('options', () => (this.locked() ? null : session.choices().options)),
        outputBinding<Move>('moved', (move) => this.play(move)),
        outputBinding('restarted', () => this.next.emit()),
        outputBinding<Options>('optionsChanged', (options) => session.choose({ options })),
      ],
    });
  }

  /** The end of a round hands the focus to its button, and that button hands it back as it goes. */
  private keepFocus(): void {
    let wasOver = false;
    afterRenderEffect(() => {
      const isOver = this.isOver();
      const { activeElement, body } = this.host.ownerDocument;
      if (isOver) this.host.querySelector<HTMLElement>('[data-next]')?.focus();
      else if (wasOver && activeElement === body) {
        this.host.querySelector<HTMLElement>('[data-word]')?.focus();
      }
      wasOver = isOver;
    });
  }
}
