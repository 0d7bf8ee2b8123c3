// Small pieces that any page may use: the dialog, the question before a loss, notices and buttons.
import {
  afterNextRender,
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  inject,
  Injector,
  input,
  output,
  signal,
  viewChild,
  type OnInit,
} from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { BackButton } from './back-button';
import { messages } from './messages';

let count = 0;

/** A modal dialog. Escape, Back and its own button close it. */
@Component({
  selector: 'app-dialog',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <dialog
      #dialog
      class="card"
      [class]="size()"
      [attr.aria-labelledby]="id"
      (close)="dialog.open || close()"
    >
      <div class="frame">
        <h2 [id]="id">{{ heading() | say }}</h2>
        <div class="stack content"><ng-content /></div>
        @if (closeLabel(); as label) {
          <button class="small" type="button" (click)="close()">{{ label | say }}</button>
        }
      </div>
    </dialog>
  `,
  styleUrl: './dialog.css',
})
export class Dialog implements OnInit {
  readonly heading = input.required<Text>();
  readonly size = input<'narrow' | 'wide' | 'full'>('wide');
  /** Null where the content has its own way out. */
  readonly closeLabel = input<Text | null>(messages.close);
  readonly startsOpen = input(false, { transform: booleanAttribute });
  /** However it was closed. */
  readonly closed = output();

  protected readonly id = `dialog-${count++}`;
  private readonly shown = signal(false);
  readonly isOpen = this.shown.asReadonly();
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');
  private readonly back = inject(BackButton);
  private readonly injector = inject(Injector);
  private releaseBack?: () => void;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.releaseBack?.());
  }

  ngOnInit(): void {
    if (this.startsOpen()) this.open();
  }

  open(): void {
    if (this.isOpen()) return;
    this.shown.set(true);
    // Content that waits for `isOpen` must be there to take the focus.
    afterNextRender(() => this.show(), { injector: this.injector });
  }

  close(): void {
    if (!this.isOpen()) return;
    this.shown.set(false);
    this.releaseBack?.();
    this.dialog().nativeElement.close();
    this.closed.emit();
  }

  private show(): void {
    const dialog = this.dialog().nativeElement;
    if (!this.isOpen() || dialog.open) return;
    dialog.showModal();
    this.releaseBack = this.back.closes(() => this.close());
  }
}
