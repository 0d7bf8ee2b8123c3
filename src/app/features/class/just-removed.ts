import { Injectable, signal } from '@angular/core';

const SHOWN_MS = 15_000;

/** The trash item of this tab's last removal, for as long as its Undo floats over the page. */
@Injectable({ providedIn: 'root' })
export class JustRemoved {
  private readonly last = signal<string | null>(null);
  private timer?: ReturnType<typeof setTimeout>;
  readonly id = this.last.asReadonly();

  note(id: string | null): void {
    if (!id) return;
    this.last.set(id);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.last.set(null), SHOWN_MS);
  }
}
