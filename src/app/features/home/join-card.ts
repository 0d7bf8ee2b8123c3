import { ChangeDetectionStrategy, Component } from '@angular/core';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from '../../shared/join/messages';
import { CodeForm } from '../../shared/join/code-form';

/** For the home page, where a pupil who types the address on the wall arrives. */
@Component({
  selector: 'app-join-card',
  imports: [CodeForm, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card row spread' },
  template: `
    <div>
      <h2>{{ m.joinGame | say }}</h2>
      <p class="muted">{{ m.joinSummary | say }}</p>
    </div>
    <app-code-form />
  `,
})
export class JoinCard {
  protected readonly m = messages;
}
