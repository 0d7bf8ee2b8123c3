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
  resource,
  type Type,
  untracked,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import type { Move, Options, Text } from 'guess-the-word/engine';
import type { PictureName } from 'guess-the-word/records';
import type { Session } from '../session/session';
import { viewOf } from '../session/session-signals';
import { PreferenceStore } from '../storage/preference-store';
import { CopyButton } from '../ui/copy-button';
import { SayPipe } from '../ui/say-pipe';
import { VariantRegistry } from '../variants/variant-registry';
import { CommonBoard } from './common-board';
import { Announcer } from './announcer';
import { Hint } from './hint';
import { PhysicalKeys } from './physical-keys';
import { Scores } from './scores';
import { Stage } from './stage';

/** A game being played: the stage with its picture, and the variant's board. It sizes in `em`. */
@Component({
  selector: 'app-table',
  imports: [SayPipe, Announcer, CopyButton, Hint, PhysicalKeys, Scores, Stage],
  templateUrl: './table.html',
  styleUrl: './table.css',
  // A move is drawn at once, and must not be checked a second time before its frame.
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Table {
  readonly session = input.required<Session>();
  /** In place of the player's own choice of picture. */
  readonly picture = input<PictureName>();
  readonly nextLabel = input<Text>('Play again');
  /** For a board that shows the variant's options. Null where the player may not change them. */
  readonly options = input<Options | null>(null);
  readonly optionsChanged = output<Options>();

  protected readonly preferences = inject(PreferenceStore).preferences;
  protected readonly view = viewOf(this.session);
  protected readonly isOver = computed(() => typeof this.view()?.answer === 'string');
  private readonly registry = inject(VariantRegistry);
  private readonly board = resource({
    params: () => this.session().variant,
    loader: async ({ params }) => (await this.registry.ownBoardOf(params)) ?? CommonBoard,
  });
  private readonly boardSlot = viewChild('boardSlot', { read: ViewContainerRef });
  private readonly changeDetector = inject(ChangeDetectorRef);
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;

  constructor() {
    effect((onCleanup) => {
      const [slot, session, type] = [this.boardSlot(), this.session(), this.board.value()];
      const board = slot && type && untracked(() => this.createBoard(slot, type, session));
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
    if (this.isOver()) void this.session().next();
    else if (action) this.play({ kind: 'action', action: action.id });
    else return;
    event.preventDefault();
  }

  private createBoard(slot: ViewContainerRef, type: Type<unknown>, session: Session) {
    return slot.createComponent(type, {
      bindings: [
        inputBinding('view', this.view),
        inputBinding('variant', () => session.variant),
        inputBinding('options', this.options),
        outputBinding<Move>('moved', (move) => this.play(move)),
        outputBinding('restarted', () => session.next()),
        outputBinding<Options>('optionsChanged', (options) => this.optionsChanged.emit(options)),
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
