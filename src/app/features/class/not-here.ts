import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { Problem } from 'guess-the-word/classroom';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

/** In place of a class or an assignment that cannot be shown. It is empty while that is loading. */
@Component({
  selector: 'app-not-here',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page' },
  template: `
    @if (problem(); as problem) {
      <h1>{{ m.title | say }}</h1>
      <p class="notice" role="alert">{{ problem.text | say }}</p>
      <p class="row">
        @if (problem.code === 'signed-out') {
          <a
            class="button primary"
            routerLink="/class/account"
            [queryParams]="{ next: router.url }"
          >
            {{ m.signIn | say }}
          </a>
        } @else if (problem.code === 'unreadable') {
          <button type="button" (click)="reload()">{{ m.tryAgain | say }}</button>
        }
        <a routerLink="/class">{{ m.myClasses | say }}</a>
      </p>
    }
  `,
})
export class NotHere {
  readonly problem = input<Problem | null>();

  protected readonly m = messages;
  protected readonly router = inject(Router);
  protected readonly reload = () => location.reload();
}
