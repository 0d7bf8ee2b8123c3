// The interface's language: which it is, its catalogue, and how a message is put into its words.
import { computed, inject, Injectable, signal } from '@angular/core';
import type { Catalogue } from 'guess-the-word/engine';
import { injectPreferences, PreferenceStore } from '../storage/preference-store';
import { Wording } from './wording';

/** The first page waits for its catalogue, but not for ever. */
const PATIENCE_MS = 10_000;

async function fetchJson<Value>(path: string): Promise<Value> {
  // These files keep their names from release to release.
  const response = await fetch(path, {
    cache: 'no-cache',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

/** The first wanted language that is offered, as it is or without its region: `es-MX` gets `es`. */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  const baseOf = (code: string) => code.toLowerCase().split('-')[0];
  for (const code of wanted) {
    const found =
      offered.find((each) => each.toLowerCase() === code.toLowerCase()) ??
      offered.find((each) => each === baseOf(code)) ??
      offered.find((each) => baseOf(each) === baseOf(code));
    if (found) return found;
  }
  return 'en';
}

/** Fetches the catalogue of the player's language, or else the browser's, and no other. */
@Injectable({ providedIn: 'root' })
export class Languages {
  private readonly store = inject(PreferenceStore);
  private readonly preferences = injectPreferences();
  private readonly wording = inject(Wording);
  private readonly translated = signal<string[] | undefined>(undefined);
  private latest?: { chosen: string | null; done: Promise<void> };

  readonly offered = computed(() => ['en', ...(this.translated() ?? [])]);
  readonly chosen = computed(() => this.preferences().language);
  readonly hasFailed = signal(false);

  constructor() {
    this.store.loaded$.subscribe(({ language }) => {
      if (language !== this.latest?.chosen) void this.load();
    });
    addEventListener('languagechange', () => void this.load());
  }

  /** Settles once the first page can be shown in the right language. */
  async start(): Promise<void> {
    await this.store.loaded;
    await (this.latest?.done ?? this.load());
  }

  choose(language: string | null): void {
    this.store.change({ language });
  }

  load(): Promise<void> {
    const attempt = {
      chosen: this.chosen(),
      done: this.fetchWanted().then(
        ([language, catalogue]) => {
          if (this.latest !== attempt) return;
          this.wording.use(language, catalogue);
          this.hasFailed.set(false);
        },
        () => {
          if (this.latest === attempt) this.hasFailed.set(true);
        },
      ) as Promise<void>,
    };
    this.latest = attempt;
    return attempt.done;
  }

  private async fetchWanted(): Promise<[string, Catalogue]> {
    const wanted = [this.chosen() ?? [], navigator.languages].flat();
    const listed = this.listTranslated();
    if (wanted[0]?.split('-')[0] === 'en') {
      // English is built in, and waits for nothing.
      listed.catch(console.warn);
      return ['en', {}];
    }
    await listed;
    const language = chooseLanguage(wanted, this.offered());
    return [language, language === 'en' ? {} : await fetchJson(`catalogues/${language}.json`)];
  }

  private async listTranslated(): Promise<void> {
    if (!this.translated()) this.translated.set(await fetchJson<string[]>('languages.json'));
  }
}
