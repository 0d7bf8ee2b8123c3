import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { ClassServer } from '../../../../core/server/class-server';
import { messages as live } from '../messages';
import { messages } from './messages';
import { messages as joinMessages } from '../../../../shared/join/messages';

/** What the class server adds, or would add. */
@Component({
  selector: 'app-server-note',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'muted' },
  template: `
    @if (info()) {
      {{ m.hasServer | say }} <a routerLink="/join">{{ joining.joinGame | say }}</a>
    } @else if (info() === null) {
      {{ l.noServer | say }}
    }
  `,
})
export class ServerNote {
  protected readonly m = messages;
  protected readonly joining = joinMessages;
  protected readonly l = live;
  protected readonly info = inject(ClassServer).info;
}
