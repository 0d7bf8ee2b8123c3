import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink, type Routes } from '@angular/router';
import type { Text } from 'guess-the-word/engine';
import { map } from 'rxjs';
import { pageTitle } from '../../../core/browser/page-title';
import { SayPipe } from '../../../core/languages/say-pipe';
import { ClassServer } from '../../../core/server/class-server';
import { messages as join } from '../../../shared/join/messages';
import { messages as ui } from '../../../shared/ui/messages';
import { messages } from './messages';

@Component({
  selector: 'app-no-server-page',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page lone' },
  template: `
    <h1>{{ join.joinGame | say }}</h1>
    <p class="notice">{{ m.noServer | say }}</p>
    <a routerLink="/">{{ ui.pickGame | say }}</a>
  `,
})
class NoServerPage {
  protected readonly m = messages;
  protected readonly join = join;
  protected readonly ui = ui;
}

/** These pages open the socket, so a static site shows another in their place. */
export function needsServer(title: Text, children: Routes): Routes {
  const hasServer = () => inject(ClassServer).info$.pipe(map(Boolean));
  return [
    { path: '', title: pageTitle(title), canMatch: [hasServer], children },
    {
      path: '**',
      title: pageTitle(title),
      canMatch: [() => hasServer().pipe(map((has) => !has))],
      component: NoServerPage,
    },
  ];
}
