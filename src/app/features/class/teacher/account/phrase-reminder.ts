import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { Action } from '../../action';
import { messages } from './messages';
import { Phrases } from './phrases';

/** For a teacher who has a class on the server, and no way yet to sign in again. */
@Component({
  selector: 'app-phrase-reminder',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    class: 'notice row spread no-print',
    '[hidden]': '!phrases.teacher() || phrases.isKept()',
  },
  template: `
    {{ showing.problem() ?? m.notKept | say }}
    <button class="small" type="button" (click)="show()">{{ m.showPhrase | say }}</button>
  `,
})
export class PhraseReminder {
  protected readonly m = messages;
  protected readonly phrases = inject(Phrases);
  protected readonly showing = new Action();
  protected readonly show = () => this.showing.run(() => this.phrases.show());
}
