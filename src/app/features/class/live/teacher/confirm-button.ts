import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { messages } from '../../messages';
import { SayPipe } from '../../../../core/languages/say-pipe';

/** For what cannot be undone. */
@Component({
  selector: 'app-confirm-button',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <button class="small" type="button" (click)="dialog.showModal()">{{ label() | say }}</button>
    <dialog #dialog class="card" [attr.aria-label]="label() | say">
      <div class="stack">
        <p>{{ cost() | say }}</p>
        <div class="row">
          <button type="button" (click)="dialog.close()">{{ c.cancel | say }}</button>
          <button class="primary" type="button" (click)="dialog.close(); confirmed.emit()">
            {{ label() | say }}
          </button>
        </div>
      </div>
    </dialog>
  `,
  styles: 'dialog.card { max-width: 26rem }',
})
export class ConfirmButton {
  readonly label = input.required<Text>();
  readonly cost = input.required<Text>();
  readonly confirmed = output();

  protected readonly c = messages;
}
