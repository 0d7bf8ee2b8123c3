import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { Dialog } from './dialog';
import { messages } from './messages';

export interface Question {
  heading: Text;
  /** What saying yes costs. */
  detail?: Text;
  /** The button that does it, named for what it does. */
  yes: Text;
  no?: Text;
}

@Component({
  selector: 'app-confirm-dialog',
  imports: [Dialog, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <app-dialog
      #dialog
      startsOpen
      size="narrow"
      [heading]="question().heading"
      [closeLabel]="null"
      (closed)="answered.emit(isYes)"
    >
      @if (question().detail; as detail) {
        <p>{{ detail | say }}</p>
      }
      <div class="row">
        <button class="primary" type="button" (click)="dialog.close()">
          {{ question().no ?? m.cancel | say }}
        </button>
        <button type="button" (click)="isYes = true; dialog.close()">
          {{ question().yes | say }}
        </button>
      </div>
    </app-dialog>
  `,
})
export class ConfirmDialog {
  readonly question = input.required<Question>();
  readonly answered = output<boolean>();

  protected readonly m = messages;
  protected isYes = false;
}
