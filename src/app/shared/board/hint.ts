import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { namesAnswer, type View } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

/** The clue. Its text has its room from the start, so that asking for it moves nothing. */
@Component({
  selector: 'app-hint',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    '[hidden]': '!view().hint && !view().example',
    '[class.on-request]': 'view().match.hintOnRequest',
  },
  template: `
    <p aria-live="polite">
      @if (view().isHintShown && view().hint) {
        <span class="visually-hidden">{{ m.hint | say }}:&ngsp;</span>
        <bdi [attr.lang]="view().hintLanguage">{{ view().hint }}</bdi>
      }
      @if (example(); as example) {
        <span class="visually-hidden">&ngsp;{{ m.example | say }}:&ngsp;</span>
        <bdi class="example" [lang]="view().spelling.language">{{ example }}</bdi>
      }
    </p>
    @if (!view().isHintShown && view().hint) {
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
    .example {
      display: block;
      color: var(--muted);
      font-size: 0.85em;
      font-weight: 600;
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
  /** Its gaps are filled at the end, which would give away a lost word that is still masked. */
  protected readonly example = computed(() =>
    this.view().state === 'lost' && !namesAnswer(this.view()) ? null : this.view().example,
  );
}
