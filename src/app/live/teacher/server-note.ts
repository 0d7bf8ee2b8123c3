import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SayPipe } from '../../ui/say-pipe';
import { ClassServer } from '../class-server';
import { messages as live } from '../messages';
import { messages } from './messages';

/** What the class server adds, or would add. */
@Component({
  selector: 'app-server-note',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'muted' },
  template: `
    @if (info()) {
      {{ m.hasServer | say }} <a routerLink="/join">{{ l.join | say }}</a>
    } @else if (info() === null) {
      {{ l.noServer | say }}
    }
  `,
})
export class ServerNote {
  protected readonly m = messages;
  protected readonly l = live;
  protected readonly info = inject(ClassServer).info;
}
