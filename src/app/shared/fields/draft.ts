import { linkedSignal, signal, type Signal } from '@angular/core';

/**
 * Typed text that outlasts a reload, Back and a closed tab. It is in Web Storage, which has written
 * it before the next key. A tab reads its own copy first, so two tabs do not swap their words.
 */
export class Draft {
  readonly text: Signal<string>;
  /** False if the text would go with the page: it has no place, or the storage refused it. */
  readonly isKept: Signal<boolean>;
  private readonly current;
  private readonly stored = signal(true);

  constructor(
    private readonly place: () => string | undefined,
    private readonly field: string,
  ) {
    this.current = linkedSignal(() => this.read());
    this.text = this.current.asReadonly();
    this.isKept = this.stored.asReadonly();
  }

  set(text: string): void {
    const before = this.current();
    this.current.set(text);
    this.stored.set(text === '' || this.place() !== undefined);
    if (this.place() === undefined) return;
    try {
      sessionStorage.setItem(this.key, text);
      if (text) localStorage.setItem(this.key, text);
      else if (localStorage.getItem(this.key) === before) localStorage.removeItem(this.key);
    } catch {
      this.stored.set(text === '');
    }
  }

  private read(): string {
    if (this.place() === undefined) return '';
    try {
      return sessionStorage.getItem(this.key) ?? localStorage.getItem(this.key) ?? '';
    } catch {
      return '';
    }
  }

  private get key(): string {
    return `guess-the-word/draft/${this.place()}/${this.field}`;
  }
}
