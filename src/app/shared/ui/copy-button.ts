import { ChangeDetectionStrategy, Component, input, linkedSignal, output } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { copyText } from '../../core/browser/copy-text';
import { messages as m } from './messages';
import { SayPipe } from '../../core/languages/say-pipe';

/** Show the text beside it too: a browser may refuse the clipboard. */
@Component({
  selector: 'app-copy-button',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'row' },
  template: `
    <button #button type="button" [class.primary]="primary()" (click)="copy(button)">
      {{ label() | say }}
    </button>
    <span class="muted" role="status">{{ outcome() | say }}</span>
  `,
})
export class CopyButton {
  readonly text = input.required<string>();
  readonly label = input<Text>(m.copy);
  readonly primary = input(false);
  readonly copied = output();

  protected readonly outcome = linkedSignal({ source: this.text, computation: (): Text => '' });

  protected copy(button: HTMLElement): void {
    const isCopied = copyText(this.text(), button);
    this.outcome.set(isCopied ? m.copied : m.notCopied);
    if (isCopied) this.copied.emit();
  }
}
