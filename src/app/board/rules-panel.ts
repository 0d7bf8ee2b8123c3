import { Component, input } from '@angular/core';
import type { Session } from '../session/session';

@Component({
  selector: 'app-rules-panel',
  host: { class: 'stack' },
  template: `
    <h2>How to play</h2>
    <ul class="stack">
      @for (line of session().variant.instructions; track $index) {
        <li>{{ line }}</li>
      }
      <li>Tap a letter or type it. After a round, Enter starts the next.</li>
    </ul>
  `,
})
export class RulesPanel {
  readonly session = input.required<Session>();
}
