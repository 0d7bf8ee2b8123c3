import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { writeResultCode, type ClassResult, type PupilRun } from 'guess-the-word/records';
import { CheckboxField } from '../../../../shared/fields/checkbox-field';
import { TextField } from '../../../../shared/fields/text-field';
import { CopyButton } from '../../../../shared/ui/copy-button';
import { copyText } from '../../../../core/browser/copy-text';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { Wording } from '../../../../core/languages/wording';
import { addressOf } from '../../addresses';
import { QrCode } from '../../share/qr-code';
import { drawQr } from '../../share/qr-drawing';
import { messages } from '../messages';
import { RunStore } from './run-store';

/** A result as a link, a QR code and a code. Only the pupil can tell that it has arrived. */
@Component({
  selector: 'app-hand-in',
  imports: [CheckboxField, CopyButton, QrCode, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './hand-in.html',
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'hand-in' },
  styles: `
    .send {
      min-height: 3.25rem;
      font-size: 1.2rem;
    }
    app-qr-code {
      justify-self: center;
      width: min(100%, 18rem);
    }
    app-text-field {
      font:
        0.8rem/1.3 ui-monospace,
        monospace;
      word-break: break-all;
    }
  `,
})
export class HandIn {
  readonly run = input.required<PupilRun>();
  readonly result = input.required<ClassResult>();

  protected readonly m = messages;
  private readonly store = inject(RunStore);
  private readonly say = inject(Wording).say;
  protected readonly outcome = signal<Text>('');
  protected readonly code = computed(() => writeResultCode(this.result()));
  private readonly address = computed(() => {
    const code = this.code();
    return code.ok ? addressOf(`hand-in/${code.text}`) : '';
  });
  protected readonly qr = computed(() => drawQr(this.address()));

  protected async send(button: HTMLElement): Promise<void> {
    const { pupil: name, listName: list, attempt: number = 1 } = this.result();
    const words = number > 1 ? messages.shareTextAgain : messages.shareText;
    try {
      await navigator.share({
        text: this.say(words({ name, list, number })),
        url: this.address(),
      });
      this.mark(true);
    } catch (error) {
      // The sheet was closed, or is open already. Otherwise this browser or frame has none.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return;
      const isCopied = copyText(this.address(), button);
      this.outcome.set(isCopied ? messages.copiedLink : messages.notCopied);
      if (isCopied) this.mark(true);
    }
  }

  protected mark(isHandedIn: boolean): void {
    void this.store.setHandedIn(this.run(), isHandedIn);
  }
}
