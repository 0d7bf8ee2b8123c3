import {
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassConnection } from '../home/connection';
import { messages } from './messages';

@Component({
  selector: 'app-connection-badge',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    role: 'status',
    class: 'badge no-print',
    '[class]': 'look()',
    '[class.visually-hidden]': 'quiet() && look() === "connected"',
  },
  template: `{{ trouble()?.text ?? m[state()] | say }}`,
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
  /** Shows only while something is wrong. */
  readonly quiet = input(false, { transform: booleanAttribute });

  protected readonly m = messages;
  private readonly connection = inject(ClassConnection);
  protected readonly state = toSignal(this.connection.state$, { requireSync: true });
  protected readonly trouble = toSignal(this.connection.trouble$);
  protected readonly look = computed(() => (this.trouble() ? 'notConnected' : this.state()));
}
