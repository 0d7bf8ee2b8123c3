// Small services around the browser itself: the title, the date, the clipboard, downloads and taps.
import { effect, inject, Injectable, signal } from '@angular/core';
import { Title } from '@angular/platform-browser';
import { TitleStrategy, type RouterStateSnapshot } from '@angular/router';
import type { Text } from 'guess-the-word/engine';
import { messages as m } from './messages';
import { Wording } from '../languages/wording';

/** A route's `title`. The router carries only strings, so the text travels as JSON. */
export function pageTitle(page?: Text): string {
  return JSON.stringify(page ?? null);
}

/** Keeps the tab's title in the interface's language. */
@Injectable({ providedIn: 'root' })
export class PageTitle extends TitleStrategy {
  private readonly page = signal<Text | null>(null);

  constructor() {
    super();
    const [title, { say }] = [inject(Title), inject(Wording)];
    effect(() => {
      const page = this.page();
      title.setTitle(say(page ? m.pageTitle({ page, app: m.appName }) : m.appName));
    });
  }

  /** For a page that learns its name only once it is open. */
  show(page: Text): void {
    this.page.set(page);
  }

  override updateTitle(snapshot: RouterStateSnapshot): void {
    const title = this.buildTitle(snapshot);
    if (title !== undefined) this.page.set(JSON.parse(title));
  }
}
