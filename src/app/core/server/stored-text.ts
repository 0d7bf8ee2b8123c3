import { BehaviorSubject, distinctUntilChanged, filter, fromEvent } from 'rxjs';

/**
 * A text in Web Storage, which no backup carries and every tab follows. Where storage is blocked, it
 * lasts as long as the tab.
 */
export class StoredText {
  private readonly key: string;
  private readonly current = new BehaviorSubject<string | null>(null);
  /** Gives the current one at once. */
  readonly value$ = this.current.pipe(distinctUntilChanged());

  constructor(name: string) {
    // Two sites may share an origin, each under its own path.
    this.key = `guess-the-word/${name} ${new URL(document.baseURI).pathname}`;
    this.read();
    fromEvent<StorageEvent>(window, 'storage')
      .pipe(filter(({ key }) => key === this.key || key === null))
      .subscribe(() => this.read());
    // A page that Back takes from the browser's cache has missed those events.
    fromEvent(window, 'pageshow').subscribe(() => this.read());
  }

  get value(): string | null {
    return this.current.value;
  }

  set(value: string | null): void {
    try {
      if (value === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, value);
    } catch {
      // This tab still has it.
    }
    this.current.next(value);
  }

  private read(): void {
    try {
      this.current.next(localStorage.getItem(this.key));
    } catch {
      // What this tab has set stands.
    }
  }
}
