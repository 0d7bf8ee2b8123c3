import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

@Component({
  selector: 'app-not-found',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page lone' },
  template: `
    <h1>{{ m.noSuchPage | say }}</h1>
    <p>{{ m.mistyped | say }}</p>
    <a class="button primary" routerLink="/">{{ m.pickGame | say }}</a>
  `,
})
export class NotFound {
  protected readonly m = messages;
}
