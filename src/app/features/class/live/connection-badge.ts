import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { SayPipe } from '../../../core/languages/say-pipe';
import type { Connection } from './connection';
import { messages } from './messages';

@Component({
  selector: 'app-connection-badge',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'status', class: 'badge no-print', '[class]': 'look()' },
  template: `{{ connection().trouble() ?? m[connection().state()] | say }}`,
  styles: `
    :host::before {
      display: inline-block;
      width: 0.6em;
      height: 0.6em;
      margin-inline-end: 0.4em;
      border: 2px solid;
      border-radius: 50%;
      content: '';
    }
    :host(.connected) {
      background: var(--green-soft);
      color: var(--green);
    }
    :host(.connected)::before {
      background: currentColor;
    }
    :host(.notConnected) {
      background: var(--red);
      color: var(--card);
    }
  `,
})
export class ConnectionBadge {
  readonly connection = input.required<Connection>();

  protected readonly m = messages;
  protected readonly look = computed(() =>
    this.connection().trouble() ? 'notConnected' : this.connection().state(),
  );
}
