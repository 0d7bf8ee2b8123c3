import { ChangeDetectionStrategy, Component, ElementRef, output, viewChild } from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

@Component({
  selector: 'app-give-up-dialog',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <dialog #dialog class="card" aria-labelledby="give-up">
      <div class="stack">
        <h2 id="give-up">{{ m.giveUpQuestion | say }}</h2>
        <p>{{ m.giveUpCost | say }}</p>
        <div class="row">
          <button class="primary" type="button" (click)="dialog.close()">
            {{ m.keepPlaying | say }}
          </button>
          <button type="button" (click)="dialog.close(); confirmed.emit()">
            {{ m.giveUp | say }}
          </button>
        </div>
      </div>
    </dialog>
  `,
  styles: `
    :host {
      display: contents;
    }
    dialog.card {
      max-width: 24em;
      padding: 1.2em;
    }
  `,
})
export class GiveUpDialog {
  readonly confirmed = output();

  protected readonly m = messages;
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  ask(): void {
    this.dialog().nativeElement.showModal();
  }
}
