import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { View } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

/** The clue. Its text has its room from the start, so that asking for it moves nothing. */
@Component({
  selector: 'app-hint',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[hidden]': '!view().hint', '[class.on-request]': 'view().match.hintOnRequest' },
  template: `
    <p aria-live="polite">
      @if (view().isHintShown) {
        <span class="visually-hidden">{{ m.hint | say }}:&ngsp;</span>
        <bdi>{{ view().hint }}</bdi>
      }
    </p>
    @if (!view().isHintShown) {
      <button class="small" type="button" (click)="asked.emit()">{{ m.showHint | say }}</button>
    }
  `,
  styles: `
    :host {
      display: grid;
      flex: none;
      grid-template: 'both' / minmax(0, 1fr);
      place-items: center;
      font-size: var(--clue-size, 1.1em);
      font-weight: 700;
      line-height: 1.2;
      text-align: center;
    }
    :host(.on-request) {
      min-height: 2.4em;
    }
    p,
    button {
      grid-area: both;
      max-width: 100%;
    }
  `,
})
export class Hint {
  readonly view = input.required<View>();
  readonly asked = output();

  protected readonly m = messages;
}
