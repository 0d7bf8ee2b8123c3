import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { Duel } from 'guess-the-word/records';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';

@Component({
  selector: 'app-scoreboard',
  host: { class: 'row', role: 'group', '[attr.aria-label]': 'say(m.score)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (name of duel().names; track $index) {
      <span class="badge"
        ><bdi>{{ name }}</bdi
        >: <strong>{{ duel().score[$index] }}</strong></span
      >
    }
  `,
  styles: `
    .badge {
      background: var(--sun-soft);
      font-size: 1em;
      overflow-wrap: anywhere;
    }
  `,
})
export class Scoreboard {
  readonly duel = input.required<Duel>();

  protected readonly m = messages;
  protected readonly say = inject(Wording).say;
}
