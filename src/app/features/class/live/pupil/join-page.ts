import { ChangeDetectionStrategy, Component, inject, Injector, input } from '@angular/core';
import { codeIn } from 'guess-the-word/classroom';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { VariantRegistry } from '../../../../core/variants/variant-registry';
import { ClassServer } from '../../../../core/server/class-server';
import { ConnectionBadge } from '../connection-badge';
import { messages as live } from '../messages';
import { whileOpen } from '../while-open';
import { CodeForm } from '../../../../shared/join/code-form';
import { NameForm } from './name-form';
import { SeatScreen } from './seat-screen';
import { SeatStore } from './seat-store';
import { Visit } from './visit';
import { messages as joinMessages } from '../../../../shared/join/messages';

/** A code, then a name, then the game. */
@Component({
  selector: 'app-join-page',
  imports: [CodeForm, ConnectionBadge, NameForm, SayPipe, SeatScreen],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let now = visit();
    @if (now?.view(); as view) {
      <app-seat-screen [visit]="now!" [view]="view" />
    } @else {
      <div class="page">
        <h1 dir="auto">{{ now?.poster()?.title || (joining.joinGame | say) }}</h1>
        @if (info() === null) {
          <p class="notice">{{ l.noServer | say }}</p>
        } @else if (now?.poster(); as poster) {
          <app-name-form [visit]="now!" [poster]="poster" />
        } @else if (!code() || now?.problem()) {
          <div class="card stack">
            <p>{{ joining.joinSummary | say }}</p>
            <app-code-form [tried]="code() ?? ''" />
            <p class="notice error" role="alert">{{ now?.problem()?.text | say }}</p>
          </div>
        }
        @if (now) {
          <app-connection-badge [connection]="now.connection" />
        }
      </div>
    }
  `,
  styles: `
    .page {
      max-width: 28rem;
      padding-top: 6vh;
    }
    h1 {
      text-align: center;
    }
    app-connection-badge {
      justify-self: center;
    }
  `,
})
export class JoinPage {
  readonly code = input<string>();

  protected readonly l = live;
  protected readonly joining = joinMessages;
  protected readonly info = inject(ClassServer).info;
  private readonly store = inject(SeatStore);
  private readonly registry = inject(VariantRegistry);
  private readonly injector = inject(Injector);
  protected readonly visit = whileOpen(
    () => this.info() && codeIn(this.code() ?? ''),
    (code) => new Visit(code, this.store, this.registry, this.injector),
  );
}
