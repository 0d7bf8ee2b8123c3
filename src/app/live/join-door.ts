import { ChangeDetectionStrategy, Component } from '@angular/core';
import { SayPipe } from '../ui/say-pipe';
import { messages } from './messages';
import { CodeForm } from './pupil/code-form';

/** For the home page, where a pupil who types the address on the wall arrives. */
@Component({
  selector: 'app-join-door',
  imports: [CodeForm, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card row spread' },
  template: `
    <div>
      <h2>{{ m.join | say }}</h2>
      <p class="muted">{{ m.joinSummary | say }}</p>
    </div>
    <app-code-form />
  `,
})
export class JoinDoor {
  protected readonly m = messages;
}
