import { DestroyRef, inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';

/**
 * Lets Back close what lies over the page, by an extra entry in the history. Taking that entry out
 * again would race with whatever the page does next, so it stays, and Back later steps over it.
 */
@Injectable({ providedIn: 'root' })
export class BackButton {
  private readonly router = inject(Router);
  private open: (() => void)[] = [];
  /** The page's address, while the extra entry is the current one. */
  private extraAt: string | null = null;

  constructor() {
    const onPopState = () => this.onPopState();
    this.notePlace();
    // It comes before the router's listener, which would note the new place.
    addEventListener('popstate', onPopState, { capture: true });
    inject(DestroyRef).onDestroy(() => removeEventListener('popstate', onPopState, true));
    this.router.events.subscribe(() => this.notePlace());
  }

  /** Back calls `close` and stays on the page, until the returned function is called. */
  closes(close: () => void): () => void {
    this.open.push(close);
    this.addEntry();
    return () => (this.open = this.open.filter((each) => each !== close));
  }

  private addEntry(): void {
    // A guard that asks does so in the middle of a navigation, whose history is the router's.
    if (this.extraAt || this.router.currentNavigation()) return;
    history.pushState({ ...history.state, isOverlay: true }, '');
    this.notePlace();
  }

  private notePlace(): void {
    this.extraAt = history.state?.isOverlay ? location.href : null;
  }

  private onPopState(): void {
    const isSamePage = this.extraAt === location.href;
    this.notePlace();
    if (!isSamePage) for (const close of this.open.splice(0)) close();
    else if (this.open.length === 0) history.back();
    else {
      this.open.pop()!();
      if (this.open.length > 0) this.addEntry();
    }
  }
}
