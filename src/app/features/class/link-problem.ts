import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

@Component({
  selector: 'app-link-problem',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page' },
  template: `
    <h1>{{ m.linkProblem | say }}</h1>
    <p class="notice error" role="alert">{{ message() | say }}</p>
    <p>
      <a routerLink="/">{{ m.playAnother | say }}</a>
    </p>
  `,
})
export class LinkProblem {
  readonly message = input.required<Text>();

  protected readonly m = messages;
}
