import { inject, Injectable, signal } from '@angular/core';
import { SwUpdate } from '@angular/service-worker';

/** The service worker stores the groups of ngsw-config.json in order, and this one file last. */
const STORED_LAST = 'NOTICE.md';
const LOOK_AGAIN_MS = 1000;

/** What the service worker holds. Plain HTTP has none. */
@Injectable({ providedIn: 'root' })
export class Offline {
  /** Whether the app, with all its words and the translations used so far, would open with no network. */
  readonly isReady = signal(false);
  /** Whether a new release has been downloaded. It takes over at the next page load. */
  readonly isUpdateReady = signal(false);
  /** Whether a file of this release is gone, from the device and from the host. */
  readonly isIncomplete = signal(false);

  constructor() {
    const updates = inject(SwUpdate);
    if (!updates.isEnabled) return;
    updates.versionUpdates.subscribe(({ type }) => {
      if (type === 'VERSION_READY') this.isUpdateReady.set(true);
    });
    updates.unrecoverable.subscribe(() => this.isIncomplete.set(true));
    this.getReady().catch((cause) => console.warn('The game may not work offline.', cause));
  }

  private async getReady(): Promise<void> {
    const { serviceWorker } = navigator;
    if (!serviceWorker.controller) {
      const early = new Set<string>();
      const observer = new PerformanceObserver((entries) => {
        for (const { name } of entries.getEntries()) early.add(name);
      });
      observer.observe({ type: 'resource', buffered: true });
      await new Promise((resolve) => serviceWorker.addEventListener('controllerchange', resolve));
      await this.untilStored();
      observer.disconnect();
      // Translations and plug-ins are stored as they pass the worker, which these came too early to do.
      await Promise.all([...early].filter(isAppFile).map((url) => fetch(url)));
    }
    await this.untilStored();
    this.isReady.set(true);
  }

  private async untilStored(): Promise<void> {
    while (!(await caches.match(STORED_LAST, { ignoreVary: true }))) {
      await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
    }
  }
}

const isAppFile = (url: string) =>
  url.startsWith(location.origin) && /\.(m?js|json|woff2)$/.test(url);
