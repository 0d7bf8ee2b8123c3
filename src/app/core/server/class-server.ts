import { computed, Injectable, signal } from '@angular/core';
import { INFO_PATH, type ServerInfo } from 'guess-the-word/classroom';

/** Whether this site has a class server. A static one answers with the `null` of its own file. */
@Injectable({ providedIn: 'root' })
export class ClassServer {
  /** Undefined until it is known. */
  readonly info = signal<ServerInfo | null | undefined>(undefined);
  /** This site as other devices reach it. */
  readonly site = computed(() => this.info()?.address ?? new URL('.', document.baseURI).href);

  constructor() {
    fetch(INFO_PATH, { cache: 'no-cache' })
      .then((response) => response.json())
      .catch(() => null)
      .then((info) => this.info.set(info?.protocol ? info : null));
  }
}
