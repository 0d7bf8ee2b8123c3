import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { SayPipe } from '../core/languages/say-pipe';
import { messages } from './messages';

@Component({
  selector: 'app-open-in-tab',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page lone' },
  template: `
    <h1>{{ m.notInFrame | say }}</h1>
    <a class="button primary" target="_blank" [routerLink]="navigation()?.finalUrl">
      {{ m.openInTab | say }}
    </a>
  `,
})
export class OpenInTab {
  protected readonly m = messages;
  protected readonly navigation = inject(Router).lastSuccessfulNavigation;
}
