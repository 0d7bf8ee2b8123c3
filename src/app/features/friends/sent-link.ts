import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  inject,
  input,
} from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { TextField } from '../../shared/fields/text-field';
import { CatchesFocus } from '../../shared/ui/catches-focus';
import { CopyButton } from '../../shared/ui/copy-button';
import { messages } from './messages';

export function challengeAddress(baseUrl: string, code: string): string {
  return `${baseUrl}#/two-players/challenge/${code}`;
}

/** A challenge that was made on this device, ready to be passed on. */
@Component({
  selector: 'app-sent-link',
  imports: [CatchesFocus, CopyButton, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'notice success stack' },
  template: `
    <p role="alert" appCatchesFocus>
      <strong>{{ m.sendLink | say }}</strong>
    </p>
    <app-text-field readonly hideLabel dir="ltr" [label]="m.link" [value]="address()" />
    <app-copy-button [label]="m.copyLink" [text]="address()" />
    <p>{{ m.reply | say }}</p>
  `,
})
export class SentLink {
  readonly code = input.required<string>();

  protected readonly m = messages;
  private readonly baseUrl = inject(DOCUMENT).baseURI;
  protected readonly address = computed(() => challengeAddress(this.baseUrl, this.code()));
}
