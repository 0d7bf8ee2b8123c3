import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SayPipe } from '../../core/languages/say-pipe';
import { ClassStore } from './class-store';
import { messages } from './messages';

/** In place of a class or an assignment that the store does not have, once it has been read. */
@Component({
  selector: 'app-not-here',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page' },
  template: `
    @if (store.isLoaded() || store.hasFailed()) {
      <h1>{{ m.title | say }}</h1>
      <p class="notice" role="alert">{{ (store.isLoaded() ? m.notHere : m.unreadable) | say }}</p>
      <p>
        @if (store.isLoaded()) {
          <a routerLink="/class/results">{{ m.classesAndResults | say }}</a>
        } @else {
          <button type="button" (click)="store.load()">{{ m.tryAgain | say }}</button>
        }
      </p>
    }
  `,
})
export class NotHere {
  protected readonly m = messages;
  protected readonly store = inject(ClassStore);
}
