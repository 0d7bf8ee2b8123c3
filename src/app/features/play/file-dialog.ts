import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  input,
  output,
  viewChild,
} from '@angular/core';
import type { StoredList } from 'guess-the-word/records';
import type { LocalSession } from '../../core/session/local-session';
import { SayPipe } from '../../core/languages/say-pipe';
import { ListImport } from '../../shared/word-import/list-import';
import { messages } from './messages';

/** The preview of a file that was opened or dropped on a play page. */
@Component({
  selector: 'app-file-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ListImport, SayPipe],
  template: `
    <dialog #dialog class="card" aria-labelledby="file-dialog-title" (close)="leave(dialog)">
      <div class="stack">
        <div class="row spread">
          <h2 id="file-dialog-title">{{ m.yourWords | say }}</h2>
          <button class="small" type="button" (click)="dialog.close()">{{ m.cancel | say }}</button>
        </div>
        <app-list-import [saveLabel]="m.playThese" [file]="file()" (saved)="play($event)" />
      </div>
    </dialog>
  `,
  styles: `
    :host {
      display: contents;
    }
    dialog {
      scroll-padding-bottom: 4.5rem;
    }
  `,
})
export class FileDialog {
  readonly file = input.required<File>();
  readonly session = input.required<Pick<LocalSession, 'choose'>>();
  readonly closed = output();

  protected readonly m = messages;
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  constructor() {
    afterNextRender(() => this.dialog().nativeElement.showModal());
  }

  protected async play({ id }: StoredList): Promise<void> {
    const dialog = this.dialog().nativeElement;
    await this.session().choose({ listId: id });
    dialog.close();
  }

  protected leave(dialog: HTMLDialogElement): void {
    // The button that opened the file goes with its panel, and Enter on it would open another.
    dialog.ownerDocument.querySelector<HTMLElement>('[data-word]')?.focus();
    this.closed.emit();
  }
}
